#include "mine/mine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "hearken/load_error.hpp"
#include "hearken/scene.hpp"
#include "mine/mending/proposals.hpp"
#include "mine/mending/replay.hpp"
#include "mine/report/report.hpp"
#include "shared/clean_text.hpp"
#include "shared/files.hpp"
#include "shared/replacement.hpp"
#include "shared/scene_folders.hpp"
#include "text/unicode.hpp"

namespace hearken::tools::mine {
namespace {

const std::vector<std::string> transcript_extensions{".txt", ".log", ".scr", ".transcript"};

std::vector<std::string> outputs_of(const MineOptions& options) {
  return {options.cases_file,  options.layer_file, options.inferred_file,
          options.report_file, options.html_file,  options.json ? "-" : ""};
}

void check_mined_files(const MineOptions& options, std::vector<std::filesystem::path> inputs) {
  const std::vector<std::string> outputs = outputs_of(options);
  // The slip of taking an option for a flag, as in `mine --cases *.txt`, must not cost a transcript.
  for (const std::string& output : outputs) {
    if (std::ranges::count(transcript_extensions,
                           text::fold(std::filesystem::path{output}.extension().string())) > 0)
      throw LoadError{output, "", "looks like a transcript, so nothing will be written to it"};
  }
  inputs.insert(inputs.end(), options.lexicon_files.begin(), options.lexicon_files.end());
  inputs.insert(inputs.end(), options.error_files.begin(), options.error_files.end());
  inputs.insert(inputs.end(), options.scene_files.begin(), options.scene_files.end());
  check_outputs(outputs, std::move(inputs));
  check_report_file(options.report_file, "a JSON report from mine",
                    R"(^\s*\{\s*("version":\s*\d+,\s*)?"commands":)");
  check_report_file(options.html_file, "a page from mine", "hearken mine</title>");
  for (const std::string& output : {options.cases_file, options.layer_file, options.inferred_file}) {
    if (!options.force && would_be_lost(output))
      throw LoadError{output, "", "is there already; name another file, or replace it with --force"};
  }
}

void warn(const std::string& place, std::string_view cause) {
  std::cerr << clean_text(fmt::format("{}: {}", place, cause)) << '\n';
}

void warn_of_skipped_files(const MineOptions& options) {
  constexpr std::size_t most_named = 20;
  Words in_use = outputs_of(options);
  for (const Words* more :
       {&options.paths, &options.lexicon_files, &options.error_files, &options.scene_files})
    in_use.insert(in_use.end(), more->begin(), more->end());
  std::vector<std::filesystem::path> skipped = passed_over(options.paths, transcript_extensions);
  std::erase_if(skipped, [&](const std::filesystem::path& file) {
    std::error_code error;
    return std::ranges::any_of(in_use,
                               [&](const std::string& other) { return equivalent(file, other, error); });
  });
  for (const std::filesystem::path& file : std::span{skipped}.first(std::min(skipped.size(), most_named))) {
    const std::string extension = text::fold(file.extension().string());
    const bool is_document = WordSet{".rtf", ".doc", ".docx", ".odt", ".pdf"}.contains(extension);
    warn(file.string(),
         is_document ? "was skipped, since it is not plain text; save it as .txt"
                     : fmt::format("was skipped, since it has {}; if it is a transcript, name it by itself",
                                   extension.empty() ? "no extension" : "the extension " + extension));
  }
  if (skipped.size() > most_named)
    warn("hearken", counted(skipped.size() - most_named, "more file") + " skipped");
}

std::vector<Source> read_sources(const std::vector<std::filesystem::path>& files, const MineOptions& options,
                                 const Vocabulary& vocabulary) {
  std::vector<Source> sources;
  for (const std::filesystem::path& file : files) {
    try {
      Source source = read_source(file, options.encoding);
      if (is_quoted_mail(source, vocabulary))
        throw LoadError{source.file, "",
                        R"(looks like quoted e-mail; take the ">" of the quoting off each line)"};
      if (source.first_garbled > 0) {
        warn(fmt::format("{}:{}", source.file, source.first_garbled),
             "is not UTF-8, so words are lost; name its encoding, as in --encoding windows-1252");
      }
      sources.push_back(std::move(source));
    } catch (const LoadError& error) {
      std::cerr << clean_text(error.what()) << '\n';
    }
  }
  return sources;
}

std::vector<Transcript> read_transcripts(const std::vector<Source>& sources, const Dialect& dialect,
                                         const Vocabulary& vocabulary) {
  std::vector<Transcript> transcripts;
  transcripts.reserve(sources.size());
  for (const Source& source : sources) transcripts.push_back(read_transcript(source, dialect, vocabulary));
  return transcripts;
}

Findings::Inferred infer(const std::vector<Source>& sources, const Vocabulary& vocabulary, Dialect& dialect) {
  Findings::Inferred inferred;
  inferred.prompts = learn_prompts(sources, vocabulary, dialect);
  std::vector<Transcript> transcripts = read_transcripts(sources, dialect, vocabulary);
  inferred.comments = learn_comment_marks(transcripts, vocabulary, dialect);
  if (!inferred.comments.empty()) transcripts = read_transcripts(sources, dialect, vocabulary);
  inferred.errors = learn_errors(std::move(transcripts), vocabulary, dialect);
  return inferred;
}

void warn_of_poor_yield(const Source& source, const Transcript& transcript) {
  constexpr std::size_t most_lines_a_command = 60;
  constexpr std::size_t few_commands = 5;
  const std::size_t commands = transcript.exchanges.size();
  const auto lines = source.lines.size() - static_cast<std::size_t>(std::ranges::count(source.lines, ""));
  if (commands == 0) {
    warn(source.file, R"(has no command after a ">" prompt; --errors can name another prompt)");
  } else if (lines > most_lines_a_command * (commands + 1)) {
    warn(source.file, fmt::format("has only {} in {} lines; if it has another prompt, --errors can name it",
                                  counted(commands, "command"), lines));
  } else if (commands > few_commands &&
             std::ranges::all_of(transcript.exchanges, &std::string::empty, &Exchange::passage)) {
    warn(source.file, "has no replies, so it may be a list of commands or quoted e-mail");
  }
}

void write_out(const MineOptions& options, const Findings& findings, const Proposals& proposals) {
  const bool is_output_taken = std::ranges::any_of(outputs_of(options), is_standard_output);
  std::ostream& out = is_output_taken ? std::cerr : std::cout;
  out << text_report(findings, options);
  if (options.json) replace_file("-", json_report(findings));
  if (!options.report_file.empty()) replace_file(options.report_file, json_report(findings));
  if (!options.html_file.empty()) replace_file(options.html_file, html_report(findings, options));
  if (!options.inferred_file.empty()) replace_file(options.inferred_file, errors_file(findings.inferred));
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
  check_encoding(options.encoding);
  const std::vector<std::filesystem::path> scene_files =
      scenes_at(options.scene_files, options.lexicon_files);
  options.scene_files.clear();
  for (const std::filesystem::path& file : scene_files) options.scene_files.push_back(file.string());
  warn_of_skipped_files(options);
  const std::vector<std::filesystem::path> files = files_at(options.paths, transcript_extensions);
  check_mined_files(options, files);
  Audit audit;
  for (const std::string& file : options.lexicon_files) audit = audit.with_file(file);
  const Lexicon& lexicon = audit.lexicon();
  std::vector<Scene> scenes;
  scenes.reserve(scene_files.size());
  for (const std::filesystem::path& file : scene_files) scenes.push_back(Scene::from_file(lexicon, file));
  const Vocabulary vocabulary{audit};
  Dialect dialect{lexicon, options.error_files};

  const std::vector<Source> sources = read_sources(files, options, vocabulary);
  Findings::Inferred inferred = options.infers ? infer(sources, vocabulary, dialect) : Findings::Inferred{};
  std::vector<Transcript> transcripts = read_transcripts(sources, dialect, vocabulary);
  for (std::size_t at = 0; at < sources.size(); ++at) warn_of_poor_yield(sources[at], transcripts[at]);
  std::erase_if(transcripts, [](const Transcript& each) { return each.exchanges.empty(); });
  if (transcripts.empty()) throw LoadError{"", "", "no transcript was read"};

  const Record record{transcripts, vocabulary};
  Findings findings = sift(record);
  findings.inferred = std::move(inferred);
  replay_rejections(findings.faults, lexicon, scenes);
  const Proposals proposals = propose(findings.corrections, record, lexicon, options);
  write_out(options, findings, proposals);
  return transcripts.size() == files.size() ? 0 : 2;
}

}  // namespace hearken::tools::mine
