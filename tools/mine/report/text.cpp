#include <fmt/format.h>

#include <algorithm>

#include "mine/report/report.hpp"

namespace hearken::tools::mine {
namespace {

constexpr std::size_t usual_top = 20;

template <typename Entry, typename Line>
std::string section(std::string_view title, const std::vector<Entry>& entries, std::size_t top,
                    const Line& line_for) {
  if (entries.empty()) return "";
  std::string text = fmt::format("\n{}\n", title);
  for (std::size_t at = 0; at < std::min(top, entries.size()); ++at) text += line_for(entries[at]) + '\n';
  if (entries.size() > top) text += fmt::format("      and {} more; see --top\n", entries.size() - top);
  return text;
}

std::string unknown_line(const Findings::Unknown& unknown) {
  return fmt::format("{:>4}  {:<20} {}{}", unknown.count, unknown.word, unknown.where,
                     unknown.is_in_prose ? "  (in the prose)" : "");
}

std::string correction_line(const Correction& correction) {
  std::string line = fmt::format("{:>4}  {:<9}{} -> {}  {}", correction.count, correction.kind_name(),
                                 correction.rejected, correction.accepted, correction.where);
  if (!correction.doubt.empty()) line += fmt::format("  ({})", correction.doubt);
  if (!correction.proposal.empty())
    line += fmt::format("\n{:15}{}: {}", "", correction.doubt.empty() ? "proposed" : "perhaps",
                        correction.proposal);
  return line;
}

/// A file is named once: a.txt:3, 9, b.txt:4.
std::string places_line(const Words& places) {
  Words parts;
  std::string_view last_file;
  for (const std::string_view place : places) {
    const std::string_view file = place.substr(0, place.rfind(':') + 1);
    parts.emplace_back(file == last_file ? place.substr(file.size()) : place);
    last_file = file;
  }
  return joined(parts, ", ");
}

std::string fault_lines(const Findings::Fault& fault) {
  std::string lines = fmt::format("{:>4}  {}", fault.count, fault.title());
  for (const Rejection& each : fault.commands)
    lines += fmt::format("\n{:>8}  {:<28} {}", each.places.size(), each.typed, places_line(each.places));
  return lines;
}

std::string inferred_section(const Findings& findings) {
  Words lines;
  for (const OwnMark& prompt : findings.inferred.prompts)
    lines.push_back(fmt::format("{:>4}  {:<15} {}", prompt.lines, "prompt", prompt.text));
  for (const OwnMark& mark : findings.inferred.comments)
    lines.push_back(fmt::format("{:>4}  {:<15} {}", mark.lines, "comment mark", mark.text));
  for (const OwnError& error : findings.inferred.errors) {
    lines.push_back(fmt::format("{:>4}  {:<15} {}\n{:22}{}: {}", findings.count_of(error),
                                name_of(error.reply), error.text, "", evidence_line(error),
                                joined(error.examples, "; ")));
  }
  return section("Inferred from the transcripts; --write-errors saves these to be corrected", lines,
                 lines.size(), std::identity{});
}

}  // namespace

std::string rate_line(const Findings::Rate& rate) {
  return fmt::format("{} of {} rejected ({:.1f}%)", rate.rejected, counted(rate.commands, "command"),
                     100.0 * static_cast<double>(rate.rejected) / static_cast<double>(rate.commands));
}

std::string verdict_line(const Findings& findings) {
  if (findings.all.rejected == 0) return "";
  return fmt::format("Hearken understands {} of them, and asks about {}",
                     findings.count_of(Rejection::Verdict::understood),
                     findings.count_of(Rejection::Verdict::asked));
}

std::string evidence_line(const OwnError& error) {
  return fmt::format("{}, {} misspelt, {} retried", counted(error.different, "command"), error.misspelt,
                     error.retried);
}

std::string text_report(const Findings& findings, const MineOptions& options) {
  const std::size_t top = options.top.value_or(usual_top);
  std::string text =
      fmt::format("{}: {}\n", counted(findings.by_transcript.size(), "transcript"), rate_line(findings.all));
  for (const auto& [reply, count] : findings.rejections)
    text += fmt::format("{:>4}  {}\n", count, name_of(reply));
  text += inferred_section(findings);
  if (findings.by_transcript.size() > 1) {
    text += section("Transcripts", findings.by_transcript, top, [](const Findings::Rate& rate) {
      return fmt::format("      {}: {}", rate.file, rate_line(rate));
    });
  }
  std::vector<Correction> firm;
  std::vector<Correction> doubtful;
  std::ranges::partition_copy(findings.corrections, std::back_inserter(firm), std::back_inserter(doubtful),
                              [](const Correction& each) { return each.doubt.empty(); });
  // Those that call for something come first, since the list may be cut short.
  for (auto* list : {&firm, &doubtful})
    std::ranges::stable_partition(*list, [](const Correction& each) { return !each.proposal.empty(); });
  return text + section("Unknown verbs", findings.verbs, top, unknown_line) +
         section("Unknown nouns", findings.nouns, top, unknown_line) +
         section("Corrections", firm, top, correction_line) +
         section("Doubtful corrections", doubtful, top, correction_line) +
         section("Comments", findings.comments, top,
                 [](const Comment& comment) {
                   return fmt::format("      {}: {}", comment.where, comment.text);
                 }) +
         section("Rejected commands", findings.faults, options.top.value_or(findings.faults.size()),
                 fault_lines);
}

}  // namespace hearken::tools::mine
