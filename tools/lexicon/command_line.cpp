#include "shared/command_line.hpp"

#include <memory>

#include "commands.hpp"

namespace hearken::tools {
namespace {

std::string without_percent_sign(std::string number) {
  if (number.ends_with('%')) number.pop_back();
  return number;
}

}  // namespace

void add_lexicon_commands(CLI::App& app, int& status) {
  CLI::App* group = app.add_subcommand("lexicon", "Build, measure and check a game's words");
  group->require_subcommand(1);
  const auto options = std::make_shared<LexiconOptions>();
  const auto add = [&](const char* name, const char* purpose, int (*run)(const LexiconOptions&)) {
    return group->add_subcommand(name, purpose)->callback([options, run, &status] {
      status = run(*options);
    });
  };

  CLI::App* init = add("init", "Start a game's own layer, with schemas for an editor", run_lexicon_init);
  init->add_option("folder", options->folder, "Where to write")->capture_default_str();

  CLI::App* build =
      add("build", "Propose the things of scenes and their words, from prose", run_lexicon_build);
  build->add_flag("--dry-run", options->dry_run, "List the proposals, and change nothing");
  build->add_flag("--draft", options->drafts, "Draft entities from the text even if the scene has some");

  CLI::App* coverage = add("coverage", "List the words of the prose that the parser would not understand",
                           run_lexicon_coverage);
  add_repeatable(*coverage, "--prose", "PATH", options->prose_files, "Plain text, read against every scene");
  add_repeatable(*coverage, "--ignore", "FILE", options->ignore_files,
                 "Words that stand for nothing, one a line");
  coverage->add_option("--min", options->least_nouns, "Fail below this percentage of nouns")
      ->transform(without_percent_sign)
      ->check(CLI::Range(0.0, 100.0));
  coverage->add_option("--min-adjectives", options->least_adjectives, "The same, for adjectives")
      ->transform(without_percent_sign)
      ->check(CLI::Range(0.0, 100.0));

  CLI::App* check =
      add("check", "Find faults in layers and scenes that load all the same", run_lexicon_check);
  add_allow_option(*check, options->allowed);

  CLI::App* show = add("show", "Say what the lexicon knows, and from which layer", run_lexicon_show);
  show->add_option("name", options->words, "A word, phrase, action or message id")->required();
  add_repeatable(*show, "--scene", "PATH", options->scene_files, "Scenes whose things to look in too");

  for (CLI::App* command : {build, coverage, check}) {
    command->add_option("scenes", options->scene_files, "Scene files, or folders of them")
        ->required(command != check);
  }
  for (CLI::App* command : {build, coverage, check, show})
    add_lexicon_option(*command, options->lexicon_files);
  for (CLI::App* command : {build, coverage}) {
    command->add_option("--wordnet", options->wordnet, "The folder of WordNet's index.noun and the rest")
        ->envname("WNSEARCHDIR")
        ->capture_default_str();
  }
  for (CLI::App* command : {coverage, check}) command->add_flag("--json", options->json, "Report in JSON");
}

}  // namespace hearken::tools
