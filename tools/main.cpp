#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>

#include "analyze/analyze.hpp"
#include "check/check.hpp"
#include "hints/hints.hpp"
#include "parse/parse.hpp"
#include "play/play.hpp"
#include "serve/serve.hpp"
#include "shared/command_line.hpp"
#include "shared/output.hpp"
#include "spell/spell.hpp"
#include "system/system.hpp"
#include "talk/talk.hpp"

namespace hearken::tools {
namespace {

constexpr int bad_input_status = 2;

void add_parse(CLI::App& app, ParseOptions& options, int& status) {
  CLI::App* command = app.add_subcommand("parse", "Show how a typed line is read");
  command->add_option("--scene", options.scene_file, "The scene; by default a built-in boathouse");
  add_lexicon_option(*command, options.lexicon_files);
  command->add_flag("--json", options.json, "Print each result as the protocol does");
  command->add_flag("--explain", options.explain, "Show each stage, the grammar lines tried, and the scores");
  command->add_option("text", options.text, "The line; without one, a prompt");
  command->callback([&] { status = run_parse(options); });
}

void add_serve(CLI::App& app, ServeOptions& options, int& status) {
  CLI::App* command = app.add_subcommand("serve", "Answer JSON requests on standard input, one a line");
  add_lexicon_option(*command, options.lexicon_files);
  command->add_option("--max-bytes", options.server.limits.bytes, "The longest request")
      ->capture_default_str()
      ->check(CLI::PositiveNumber);
  command->add_option("--max-depth", options.server.limits.depth, "The deepest nesting in a request")
      ->capture_default_str()
      ->check(CLI::Range(1, 1024));
  command->add_option("--max-sessions", options.server.max_sessions, "The most sessions, and the most worlds")
      ->capture_default_str()
      ->check(CLI::PositiveNumber);
  command->add_option("--max-memory", options.server.max_memory, "The most that sessions and worlds may hold")
      ->capture_default_str()
      ->transform(CLI::AsSizeValue(false))
      ->check(CLI::PositiveNumber);
  command->callback([&] { status = run_serve(options); });
}

void add_spell(CLI::App& app, SpellOptions& options, int& status) {
  CLI::App* command = app.add_subcommand("spell", "Correct the words on standard input, one a line");
  command->add_option("--words", options.words_file, "The dictionary, one word a line")->required();
  command->add_flag("--guess", options.guess, "Give the best candidate, even if it is not trusted");
  command->callback([&] { status = run_spell(options); });
}

void add_analyze(CLI::App& app, AnalyzeOptions& options, int& status) {
  CLI::App* command =
      app.add_subcommand("analyze", "Analyse the speech on standard input, one utterance a line");
  add_lexicon_option(*command, options.lexicon_files);
  command->add_option("--scene", options.scene_file, "A scene, for its topics");
  command->callback([&] { status = run_analyze(options); });
}

void add_play(CLI::App& app, PlayOptions& options, int& status) {
  CLI::App* command = app.add_subcommand("play", "Play The Last Post, the reference game");
  command->add_option("--seed", options.seed, "Fixes the dice, so that the same game comes again");
  command->add_option("--moves", options.moves, "Lose after this many moves")
      ->check(CLI::Range(1, 1'000'000));
  command->add_flag("--menus", options.menus, "Offer numbered choices at every turn");
  command->callback([&] { status = run_play(options); });
}

void add_check(CLI::App& app, CheckOptions& options, int& status) {
  CLI::App* command =
      app.add_subcommand("check", "Find faults in a game's layers, scenes, corpora, scripts and hint books");
  command->add_option("paths", options.paths, "Files of one game, or folders of them")->required();
  add_lexicon_option(*command, options.lexicon_files);
  add_allow_option(
      *command, options.allowed,
      {"unknown_action", "unknown_condition", "unknown_direction", "unknown_effect", "unknown_field",
       "unknown_file", "unknown_foe", "unknown_place", "unknown_thing", "unreachable_puzzle",
       "unreachable_quest", "unreachable_rule", "unreachable_state", "unused_topic"});
  command->add_flag("--json", options.json, "Report in JSON");
  command->callback([&] { status = run_check(options); });
}

void add_talk(CLI::App& app, TalkOptions& options, int& status) {
  CLI::App* command = app.add_subcommand("talk", "Chat with the characters of a dialogue script");
  command->add_option("script", options.paths, "Its files, or a folder of them")->required();
  add_file(*command, "--scene", options.scene_file, "The scene; by default, all that the script names");
  add_lexicon_option(*command, options.lexicon_files);
  command->add_option("--with", options.partner, "Start in conversation with this character")
      ->type_name("ID");
  command->add_option("--name", options.player_name, "The player's name")->capture_default_str();
  command->add_flag("--why", options.why, "After each reply, show which rule gave it and why");
  command->add_option("--graph", options.graph_of, "Only print this character's states, for Graphviz")
      ->type_name("ID");
  command->callback([&] { status = run_talk(options); });
}

void add_hints(CLI::App& app, HintsOptions& options, int& status) {
  CLI::App* command = app.add_subcommand("hints", "Ask a hint book for hints, in a world that you change");
  command->add_option("book", options.book_file, "The hint book")->required();
  add_file(*command, "--facts", options.facts_file,
           "The world; by default one room with all that the book names");
  command->add_flag("--all", options.all, "Only print every rung of every puzzle");
  command->callback([&] { status = run_hints(options); });
}

/// An option whose value was forgotten would otherwise swallow the flag after it.
void refuse_flags_as_values(CLI::App& command) {
  for (CLI::Option* option : command.get_options()) {
    if (option->get_positional() || option->get_items_expected_min() == 0) continue;
    option->check([](const std::string& value) {
      return value.starts_with("--") ? "needs a value before " + value : "";
    });
  }
  for (CLI::App* each : command.get_subcommands({})) refuse_flags_as_values(*each);
}

/// CLI11 would say only that a subcommand is required.
std::string failure_message(const CLI::App* app, const CLI::Error& error) {
  const CLI::App* group = app;
  while (!group->get_subcommands().empty()) group = group->get_subcommands().front();
  std::string names;
  for (const CLI::App* each : group->get_subcommands({}))
    names += (names.empty() ? "" : ", ") + each->get_name();
  if (names.empty() || group->remaining().empty()) return CLI::FailureMessage::simple(app, error);
  return group->remaining().front() + " is not a command. Choose from " + names + ".\n";
}

int run(int argc, char** argv) {
  CLI::App app{"A forgiving parser for text games", "hearken"};
  app.set_version_flag("--version", "hearken " HEARKEN_VERSION);
  app.require_subcommand(1);

  int status = 0;
  ParseOptions parse;
  add_parse(app, parse, status);
  ServeOptions serve;
  add_serve(app, serve, status);
  CheckOptions check;
  add_check(app, check, status);
  TalkOptions talk;
  add_talk(app, talk, status);
  HintsOptions hints;
  add_hints(app, hints, status);
  add_regress(app, status);
  add_mine(app, status);
  PlayOptions play;
  add_play(app, play, status);
  SpellOptions spell;
  add_spell(app, spell, status);
  AnalyzeOptions analyze;
  add_analyze(app, analyze, status);
  add_lexicon_commands(app, status);
  refuse_flags_as_values(app);
  app.failure_message(failure_message);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : bad_input_status;
  }
  return status;
}

}  // namespace
}  // namespace hearken::tools

int main(int argc, char** argv) {
  hearken::tools::system::prepare_streams();
  try {
    hearken::tools::watch_output();
    const int status = hearken::tools::run(argc, argv);
    hearken::tools::flush_output();
    return status;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "hearken: %s\n", error.what());
    return hearken::tools::bad_input_status;
  }
}
