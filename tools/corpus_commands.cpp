#include "corpus_commands.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <memory>
#include <thread>

#include "mine/mine.hpp"
#include "regress/regress.hpp"

namespace hearken::tools {
namespace {

/// An option that takes one value each time that it is given, so that it swallows no path after it.
CLI::Option* add_repeatable(CLI::App& command, const std::string& name, const std::string& type,
                            std::vector<std::string>& values, const std::string& help) {
  return command.add_option(name, values, help + "; repeatable")->type_name(type)->allow_extra_args(false);
}

void add_file(CLI::App& command, const std::string& name, std::string& file, const std::string& help) {
  command.add_option(name, file, help)->type_name("FILE");
}

void add_without(CLI::App& command, std::vector<Stage>& stages) {
  std::vector<std::string> names;
  for (int stage = 0; stage <= static_cast<int>(Stage::sense_check); ++stage)
    names.emplace_back(to_string(static_cast<Stage>(stage)));
  const auto choose = [names, &stages](const std::vector<std::string>& chosen) {
    for (const std::string& name : names) {
      if (std::ranges::count(chosen, name) + std::ranges::count(chosen, "each") > 0)
        stages.push_back(*stage_named(name));
    }
  };
  names.emplace_back("each");
  command
      .add_option_function<std::vector<std::string>>(
          "--without", choose, "Show what a stage earns, by running again without it; repeatable")
      ->type_name("STAGE")
      ->allow_extra_args(false)
      ->check(CLI::IsMember(names));
}

void add_regress(CLI::App& app, int& status) {
  constexpr unsigned most_jobs = 256;
  const auto options = std::make_shared<regress::RegressOptions>();
  options->jobs = std::clamp(std::thread::hardware_concurrency(), 1U, most_jobs);
  CLI::App& command = *app.add_subcommand("regress", "Run corpora of misparse cases");
  command.add_option("paths", options->paths, "Corpus files, or folders of *.jsonl")->required();
  add_repeatable(command, "--lexicon", "FILE", options->lexicon_files, "A layer over the English lexicon");
  add_repeatable(command, "--filter", "PATTERN", options->filters,
                 "Run only cases with such an id or tag, as in 'take-*'");
  command.add_option("-j,--jobs", options->jobs, "Threads to use; by default one a core")
      ->check(CLI::Range(1U, most_jobs));
  command.add_flag("--update", options->update,
                   "Rewrite failing cases to expect what came, and unmark known failures that pass");
  add_file(command, "--baseline", options->baseline_file,
           "Show what was fixed and broken since this JSON report");
  add_without(command, options->without);
  command.add_flag("--json", options->json, "Print every case's outcome as JSON");
  add_file(command, "--report", options->report_file, "Write that JSON to a file");
  add_file(command, "--junit", options->junit_file, "Write JUnit XML");
  add_file(command, "--html", options->html_file, "Write a page with charts, and each failure's trace");
  command.callback([options, &status] { status = regress::run_regress(*options); });
}

void add_mine(CLI::App& app, int& status) {
  const auto options = std::make_shared<mine::MineOptions>();
  CLI::App& command = *app.add_subcommand("mine", "Find in play transcripts what a game did not understand");
  command.add_option("transcripts", options->paths, "Transcripts of one game, or folders of them")
      ->required();
  add_repeatable(command, "--lexicon", "FILE", options->lexicon_files,
                 "The game's layer over the English lexicon");
  add_repeatable(command, "--errors", "FILE", options->error_files,
                 "More error texts, prompts and comment marks");
  add_repeatable(command, "--scene", "PATH", options->scene_files,
                 "The game's scenes, or a folder of them, for the cases");
  add_file(command, "--cases", options->cases_file,
           "Write the corrections as a corpus; - is standard output");
  add_file(command, "--layer", options->layer_file, "Write a lexicon layer that would have understood them");
  command.add_flag("--doubtful", options->takes_doubtful, "Write out the doubtful corrections too");
  command.add_flag("--force", options->force, "Let --cases and --layer replace files that are not empty");
  command.add_flag("--json", options->json, "Print the whole report as JSON");
  add_file(command, "--report", options->report_file, "Write that JSON to a file");
  command.add_option("--top", options->top, "The most lines of each list to print")
      ->capture_default_str()
      ->check(CLI::Range(1, 1'000'000));
  command.callback([options, &status] { status = mine::run_mine(*options); });
}

}  // namespace

void add_corpus_commands(CLI::App& app, int& status) {
  add_regress(app, status);
  add_mine(app, status);
}

}  // namespace hearken::tools
