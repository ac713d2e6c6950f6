#include <CLI/CLI.hpp>
#include <iostream>
#include <random>

#include "net/server.hpp"
#include "rules/mud.hpp"

int main(int argc, char** argv) try {
  mud::GameOptions game{.seed = std::random_device{}()};
  mud::ServerOptions net;
  auto tick = net.tick.count();

  CLI::App app{"Curdmouth, a small MUD on Hearken. Play it with telnet or nc.", "hearken-mud"};
  app.option_defaults()->always_capture_default();
  app.add_option("--address", net.address, "The IP address to listen on");
  app.add_option("--port", net.port, "The port, or 0 for any that is free");
  app.add_option("--clients", net.most_clients, "The most connections at once")
      ->check(CLI::Range(1, 100'000));
  app.add_option("--tick", tick, "Milliseconds in a round of a fight")->check(CLI::Range(1, 60'000));
  app.add_option("--count-from", game.count_from, "The number of the first rat in 1.rat")
      ->check(CLI::Range(0, 1));
  app.add_option("--admin-key", game.admin_key, "Whoever types this after their name is an admin")
      ->envname("HEARKEN_MUD_ADMIN_KEY");
  app.add_option("--seed", game.seed, "For the dice")->default_str("random");
  CLI11_PARSE(app, argc, argv);
  net.tick = std::chrono::milliseconds{tick};

  mud::Mud mud{game};
  mud::Server server{mud, net};
  std::cout << "Curdmouth is open: telnet " << net.address << ' ' << server.port() << '\n' << std::flush;
  server.run();
} catch (const std::exception& error) {
  std::cerr << "hearken-mud: " << error.what() << '\n';
  return 1;
}
