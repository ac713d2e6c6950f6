#include <CLI/CLI.hpp>
#include <algorithm>
#include <future>
#include <iomanip>
#include <iostream>

#include "net/crowd.hpp"
#include "net/server.hpp"
#include "play/mud.hpp"
#include "store/database.hpp"

namespace {

/// In the working directory, since the system's temporary one may be no disk at all.
struct ScratchFolder {
  ScratchFolder() { std::filesystem::create_directory(path); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::filesystem::path path = "hearken-mud-load." + std::to_string(std::random_device{}());
};

mud::CrowdReport play(const mud::Content& content, mud::CrowdOptions options, mud::Store* store) {
  options.registers = store != nullptr;
  mud::SeededDice dice{1};
  // Logging in is not what is timed, so the hashes are cheap.
  mud::Mud mud{content, dice, {.store = store, .passwords = mud::sodium_passwords(mud::HashCost::least)}};
  mud::Server server{mud, {.port = 0, .most_clients = static_cast<std::size_t>(options.clients)}};
  std::future<void> served = std::async(std::launch::async, [&] { server.run(); });
  std::unique_ptr<mud::Server, decltype([](mud::Server* each) { each->stop(); })> running{&server};
  mud::CrowdReport report = run_crowd(server.port(), options);
  running.reset();
  served.get();
  return report;
}

/// Prints a run, and returns its 99th percentile. Throws if anything was lost.
double summarise(const char* title, const mud::CrowdOptions& options, mud::CrowdReport report) {
  const long commands = long{options.clients} * options.commands;
  const long hearings = report.shouts * (options.clients - 1);
  std::cout << title << '\n'
            << "  right replies: " << report.replies << " of " << commands << '\n'
            << "  shouts heard: " << report.heard << " of " << hearings << '\n'
            << "  messages: " << report.messages << " in " << report.time.count() << " s\n";
  if (report.replies != commands || report.heard != hearings) throw std::runtime_error{"something was lost"};
  std::vector<double>& waits = report.waits;
  std::ranges::sort(waits);
  const double slow = waits[waits.size() * 99 / 100];
  std::cout << "  wait for a reply: median " << waits[waits.size() / 2] << " ms, 99th percentile " << slow
            << " ms, longest " << waits.back() << " ms\n"
            << std::flush;
  return slow;
}

}  // namespace

int main(int argc, char** argv) try {
  mud::CrowdOptions options;
  auto pause = options.pause.count();
  CLI::App app{
      "Plays a MUD on loopback with many clients, with saving off and then on. Fails if a reply is lost.",
      "hearken-mud-load"};
  app.option_defaults()->always_capture_default();
  app.add_option("--clients", options.clients)->check(CLI::Range(1, 5000));
  app.add_option("--commands", options.commands, "From each client")->check(CLI::Range(1, 200));
  app.add_option("--pause", pause, "Milliseconds between a reply and the next command")
      ->check(CLI::Range(0, 500));
  CLI11_PARSE(app, argc, argv);
  options.pause = std::chrono::milliseconds{pause};

  const mud::Content content = mud::load_game();
  std::cout << std::fixed << std::setprecision(1) << "clients: " << options.clients << '\n';
  const double off = summarise("saving off", options, play(content, options, nullptr));
  const ScratchFolder folder;
  mud::Database database{(folder.path / "load.db").string()};
  const double on = summarise("saving on", options, play(content, options, &database));
  std::cout << "99th percentile: " << on << " ms with saving on, " << off << " ms with it off, ratio "
            << std::setprecision(2) << on / off << '\n';
} catch (const std::exception& error) {
  std::cerr << "hearken-mud-load: " << error.what() << '\n';
  return 1;
}
