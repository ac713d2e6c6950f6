#include "shared/command_line.hpp"

#include <memory>

#include "mine/mine.hpp"

namespace hearken::tools {

void add_mine(CLI::App& app, int& status) {
  const auto options = std::make_shared<mine::MineOptions>();
  CLI::App& command = *app.add_subcommand("mine", "Find in play transcripts what a game did not understand");
  command.add_option("transcripts", options->paths, "Transcripts of one game, or folders of them")
      ->required();
  add_repeatable(command, "--lexicon", "FILE", options->lexicon_files,
                 "The game's layer over the English lexicon");
  add_repeatable(command, "--errors", "FILE", options->error_files,
                 "More error texts, prompts and comment marks");
  add_file(command, "--write-errors", options->inferred_file, "Write those that were inferred, for --errors");
  command.add_flag("!--no-infer", options->infers, "Infer no error texts, prompts or comment marks");
  command
      .add_option("--encoding", options->encoding,
                  "Of the transcripts that are not UTF-8, such as windows-1252")
      ->type_name("NAME");
  add_repeatable(command, "--scene", "PATH", options->scene_files,
                 "The game's scenes, or a folder of them, for the cases");
  add_file(command, "--cases", options->cases_file,
           "Write the corrections as a corpus; - is standard output");
  add_file(command, "--layer", options->layer_file, "Write a lexicon layer that would have understood them");
  command.add_flag("--doubtful", options->takes_doubtful, "Write out the doubtful corrections too");
  command.add_flag("--force", options->force,
                   "Let --cases, --layer and --write-errors replace files that are not empty");
  command.add_flag("--json", options->json, "Print the whole report as JSON");
  add_file(command, "--report", options->report_file, "Write that JSON to a file");
  add_file(command, "--html", options->html_file, "Write the report as a web page");
  command.add_option("--top", options->top, "The most entries of each list to print")
      ->check(CLI::Range(1, 1'000'000));
  command.callback([options, &status] { status = mine::run_mine(*options); });
}

}  // namespace hearken::tools
