#include <CLI/CLI.hpp>
#include <iostream>
#include <random>

#include "net/server.hpp"
#include "play/mud.hpp"
#include "store/database.hpp"

namespace {

int list_orphans(const std::string& file, const mud::Content& content) {
  const std::vector<std::string> orphans = mud::find_orphans(file, content);
  for (const std::string& line : orphans) std::cout << line << '\n';
  if (!std::cout.flush()) throw std::runtime_error{"cannot write the list"};
  std::cerr << file << ": " << orphans.size() << (orphans.size() == 1 ? " orphan\n" : " orphans\n");
  return 0;
}

}  // namespace

int main(int argc, char** argv) try {
  mud::GameOptions game;
  mud::ServerOptions net{.stops_on_signal = true};
  auto tick = net.tick.count();
  unsigned seed = std::random_device{}();
  std::string file = "curdmouth.db";
  std::vector<std::string> areas;
  bool check = false;
  bool orphans = false;

  CLI::App app{"Curdmouth, a small MUD on Hearken. Play it with a MUD client, telnet or nc.", "hearken-mud"};
  app.add_flag("--check", check, "Load the areas, report any slip, and stop");
  app.add_flag("--orphans", orphans, "List the rows that no area or account reaches, and stop");
  app.add_option("--area", areas, "A folder of rooms, things and dialogue to add")->type_name("FOLDER");
  app.option_defaults()->always_capture_default();
  app.add_option("--database", file, "The SQLite file that keeps the game")->type_name("FILE");
  app.add_option("--address", net.address, "The IP address to listen on");
  app.add_option("--port", net.port, "The port, or 0 for any that is free");
  app.add_option("--clients", net.most_clients, "The most connections at once")
      ->check(CLI::Range(1, 100'000));
  app.add_option("--tick", tick, "Milliseconds in a round of a fight")->check(CLI::Range(1, 60'000));
  app.add_option("--count-from", game.count_from, "The number of the first rat in 1.rat")
      ->check(CLI::Range(0, 1));
  app.add_option("--admin-key", game.admin_key, "Whoever types this after their name is an admin")
      ->envname("HEARKEN_MUD_ADMIN_KEY");
  app.add_option("--seed", seed, "For the dice")->default_str("random");
  CLI11_PARSE(app, argc, argv);
  net.tick = std::chrono::milliseconds{tick};

  const mud::Content content = mud::load_game({areas.begin(), areas.end()});
  if (orphans) return list_orphans(file, content);
  if (check) {
    std::cout << content.rooms.size() << " rooms and " << content.spawns.size() << " spawns, with no slips\n";
    return 0;
  }

  // To SQLite an empty name is a file that vanishes, which is never what an unset variable was meant to give.
  if (file.empty()) throw std::runtime_error{"--database needs a file, or :memory: to keep nothing"};
  mud::Database database{file};
  mud::SeededDice dice{seed};
  game.store = &database;
  game.passwords = mud::sodium_passwords();
  mud::Mud mud{content, dice, game};
  mud::Server server{mud, net};
  std::cout << "Curdmouth is open: telnet " << net.address << ' ' << server.port() << '\n' << std::flush;
  server.run();
} catch (const std::exception& error) {
  std::cerr << "hearken-mud: " << error.what() << '\n';
  return 1;
}
