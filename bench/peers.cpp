#include "peers.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <stdexcept>

namespace bench {
namespace {

namespace fs = std::filesystem;

std::string scratch(const std::string& name) {
  fs::create_directories(HEARKEN_SCRATCH);
  return fs::path{HEARKEN_SCRATCH} / name;
}

std::string written(const std::string& name, const Lines& lines) {
  std::ofstream out{scratch(name)};
  for (const std::string& line : lines) out << line << '\n';
  return scratch(name);
}

Lines inform_source() {
  Lines source{R"(Constant Story "Bench"; Constant Headline "^"; Include "parser"; Include "verblib";)",
               R"(Object room "Room" with description "A room.", has light;)"};
  for (const hearken::Entity& thing : things(usual_scope)) {
    const std::size_t space = thing.label.find(' ');
    source.push_back(fmt::format(R"(Object {} "{}" room with name '{}' '{}', has {};)", thing.id, thing.label,
                                 thing.label.substr(0, space), thing.label.substr(space + 1),
                                 fmt::join(thing.is, " ")));
  }
  source.emplace_back(R"([ Initialise; location = room; ]; Include "grammar";)");
  return source;
}

/// A refusal would be quicker or slower than a command, so the game must understand every one.
void check_understood(const Filter& game) {
  seconds_for(game.command, written("input", clean_commands()));
  const std::string replies = fmt::format("{}", fmt::join(lines_in(scratch("output")), " "));
  for (const char* refusal : {"can't see", "not a verb", "understand", "Which do you"}) {
    if (replies.find(refusal) != std::string::npos) throw std::runtime_error{"Inform said: " + replies};
  }
}

}  // namespace

double seconds_for(const Lines& command, const fs::path& input) {
  Lines words = command;
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  const std::string output = scratch("output");
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);

  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = posix_spawnp(&child, arguments.front(), &files, nullptr, arguments.data(), environ);
  if (status == 0) waitpid(child, &status, 0);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  posix_spawn_file_actions_destroy(&files);
  if (status != 0)
    throw std::runtime_error{fmt::format("this failed: {}; see {}", fmt::join(command, " "), output)};
  return taken.count();
}

double seconds_in_all(const Filter& filter) {
  return seconds_for(filter.command, written("input", filter.input));
}

double seconds_a_line(const Filter& filter) {
  const double start_up = seconds_for(filter.command);
  return (seconds_in_all(filter) - start_up) / static_cast<double>(filter.input.size());
}

Filter inform_game() {
  seconds_for({"inform6", "-v5", "-~S", written("game.inf", inform_source()), scratch("game.z5")});
  Filter game{{HEARKEN_DFROTZ, "-m", "-q", scratch("game.z5")}, {}};
  check_understood(game);
  for (int round = 0; round < 100; ++round)
    game.input.insert(game.input.end(), clean_commands().begin(), clean_commands().end());
  return game;
}

Spellers spellers(std::size_t words) {
  const std::string name = std::to_string(words);
  Lines list = dictionary(words);
  const Lines wrong = misspellings(list, 30'000);
  const std::string plain = written(name + ".txt", list);
  seconds_for({"aspell", "--lang=en", "create", "master", scratch(name + ".rws")}, plain);
  list.insert(list.begin(), name);
  written(name + ".dic", list);
  written(name + ".aff", {"TRY esianrtolcdugmphbyfvkwzxjq"});
  // The slower a speller is, the fewer words it needs to be timed by.
  return {{{HEARKEN_TOOL, "spell", "--guess", "--words", plain}, wrong},
          {{"aspell", "-a", "--lang=en", "--master=" + scratch(name + ".rws")},
           {wrong.begin(), wrong.begin() + 3000}},
          {{"hunspell", "-a", "-d", scratch(name)}, {wrong.begin(), wrong.begin() + 150}}};
}

}  // namespace bench
