#include "mine/mine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "hearken/load_error.hpp"
#include "hearken/scene.hpp"
#include "mine/proposals.hpp"
#include "mine/summary.hpp"
#include "shared/clean_text.hpp"
#include "shared/files.hpp"
#include "shared/input.hpp"
#include "shared/scene_folders.hpp"

namespace hearken::tools::mine {
namespace {

const std::vector<std::string> transcript_extensions{".txt", ".log", ".scr", ".transcript"};

std::vector<std::string> outputs_of(const MineOptions& options) {
  return {options.cases_file, options.layer_file, options.report_file, options.json ? "-" : ""};
}

void check_mined_files(const MineOptions& options, std::vector<std::filesystem::path> inputs) {
  const std::vector<std::string> outputs = outputs_of(options);
  // The slip of taking an option for a flag, as in `mine --cases *.txt`, must not cost a transcript.
  for (const std::string& output : outputs) {
    if (std::ranges::count(transcript_extensions,
                           lower_case(std::filesystem::path{output}.extension().string())) > 0)
      throw LoadError{output, "", "looks like a transcript, so nothing will be written to it"};
  }
  inputs.insert(inputs.end(), options.lexicon_files.begin(), options.lexicon_files.end());
  inputs.insert(inputs.end(), options.error_files.begin(), options.error_files.end());
  inputs.insert(inputs.end(), options.scene_files.begin(), options.scene_files.end());
  check_outputs(outputs, std::move(inputs));
  check_report_file(options.report_file, "a JSON report from mine",
                    R"(^\s*\{\s*("version":\s*\d+,\s*)?"commands":)");
  for (const std::string& output : {options.cases_file, options.layer_file}) {
    if (!options.force && would_be_lost(output))
      throw LoadError{output, "", "is there already; name another file, or replace it with --force"};
  }
}

void warn_of_encoding(const Transcript& transcript) {
  const auto garbled = std::ranges::find_if(transcript.exchanges, [](const Exchange& exchange) {
    return exchange.typed.find("\uFFFD") != std::string::npos;
  });
  if (garbled == transcript.exchanges.end()) return;
  std::cerr << transcript.where(garbled->line)
            << ": a command is not plain UTF-8; any such is counted, but its words are left out\n";
}

void write_out(const MineOptions& options, const Findings& findings, const Proposals& proposals) {
  const bool is_output_taken = std::ranges::any_of(outputs_of(options), is_standard_output);
  std::ostream& out = is_output_taken ? std::cerr : std::cout;
  out << summary_text(findings, options.top);
  if (options.json) replace_file("-", summary_json(findings));
  if (!options.report_file.empty()) replace_file(options.report_file, summary_json(findings));
  if (!options.cases_file.empty() || !options.layer_file.empty()) out << '\n';
  if (!options.cases_file.empty()) {
    replace_file(options.cases_file, proposals.cases);
    out << fmt::format("{}: {}, with {}\n", options.cases_file, counted(proposals.case_count, "case"),
                       counted(proposals.known_failures, "known failure"));
  }
  if (!options.layer_file.empty()) {
    replace_file(options.layer_file, proposals.layer);
    out << fmt::format("{}: {}\n", options.layer_file, counted(proposals.entries, "proposal"));
  }
}

}  // namespace

int run_mine(MineOptions options) {
  const std::vector<std::filesystem::path> scenes = scenes_at(options.scene_files, options.lexicon_files);
  options.scene_files.assign(scenes.begin(), scenes.end());
  const std::vector<std::filesystem::path> files = files_at(options.paths, transcript_extensions);
  check_mined_files(options, files);
  const Lexicon lexicon = load_lexicon(options.lexicon_files);
  for (const std::filesystem::path& scene : scenes) Scene::from_file(lexicon, scene);
  const Dialect dialect{lexicon, options.error_files};

  std::vector<Transcript> transcripts;
  for (const std::filesystem::path& file : files) {
    try {
      warn_of_encoding(transcripts.emplace_back(read_transcript(file, dialect)));
    } catch (const LoadError& error) {
      std::cerr << clean_text(error.what()) << '\n';
    }
  }
  if (transcripts.empty()) throw LoadError{"", "", "no transcript was read"};

  Findings findings = sift(transcripts);
  const Proposals proposals = propose(findings.corrections, lexicon, options);
  write_out(options, findings, proposals);
  return transcripts.size() == files.size() ? 0 : 2;
}

}  // namespace hearken::tools::mine
