#include <CLI/CLI.hpp>
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <thread>

#include "net/crowd.hpp"
#include "net/server.hpp"
#include "rules/mud.hpp"

namespace {

mud::CrowdReport measure(const mud::CrowdOptions& options) {
  mud::Mud mud;
  mud::Server server{mud, {.port = 0, .most_clients = static_cast<std::size_t>(options.clients)}};
  const std::jthread thread{[&](const std::stop_token& token) {
    const std::stop_callback on_stop{token, [&] { server.stop(); }};
    server.run();
  }};
  return run_crowd(server.port(), options);
}

}  // namespace

int main(int argc, char** argv) try {
  mud::CrowdOptions options;
  auto pause = options.pause.count();
  CLI::App app{"Starts a MUD on loopback, plays it with many clients, and fails if a reply is lost.",
               "hearken-mud-load"};
  app.option_defaults()->always_capture_default();
  app.add_option("--clients", options.clients)->check(CLI::Range(1, 5000));
  app.add_option("--commands", options.commands, "From each client")->check(CLI::Range(1, 200));
  app.add_option("--pause", pause, "Milliseconds between a reply and the next command")
      ->check(CLI::Range(0, 500));
  CLI11_PARSE(app, argc, argv);
  options.pause = std::chrono::milliseconds{pause};

  mud::CrowdReport report = measure(options);
  const long commands = long{options.clients} * options.commands;
  const long hearings = report.shouts * (options.clients - 1);
  std::cout << std::fixed << std::setprecision(1) << "clients: " << options.clients << '\n'
            << "right replies: " << report.replies << " of " << commands << '\n'
            << "shouts heard: " << report.heard << " of " << hearings << '\n'
            << "messages: " << report.messages << " in " << report.time.count() << " s\n";
  if (std::vector<double>& waits = report.waits; !waits.empty()) {
    std::ranges::sort(waits);
    std::cout << "wait for a reply: median " << waits[waits.size() / 2] << " ms, 99th percentile "
              << waits[waits.size() * 99 / 100] << " ms, longest " << waits.back() << " ms\n";
  }
  return report.replies == commands && report.heard == hearings ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "hearken-mud-load: " << error.what() << '\n';
  return 1;
}
