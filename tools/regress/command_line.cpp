#include "shared/command_line.hpp"

#include <algorithm>
#include <memory>
#include <thread>

#include "regress/regress.hpp"

namespace hearken::tools {
namespace {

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

}  // namespace

void add_regress(CLI::App& app, int& status) {
  constexpr unsigned most_jobs = 256;
  const auto options = std::make_shared<regress::RegressOptions>();
  options->jobs = std::clamp(std::thread::hardware_concurrency(), 1U, most_jobs);
  CLI::App& command = *app.add_subcommand("regress", "Run corpora of misparse cases");
  command.add_option("paths", options->paths, "Corpus files, or folders of *.jsonl")->required();
  add_lexicon_option(command, options->lexicon_files);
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

}  // namespace hearken::tools
