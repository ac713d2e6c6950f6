#include "mine/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace hearken::tools::mine {
namespace {

using Json = nlohmann::json;

std::string rate_line(const Findings::Rate& rate) {
  return fmt::format("{} of {} rejected ({:.1f}%)", rate.rejected, counted(rate.commands, "command"),
                     100.0 * static_cast<double>(rate.rejected) / static_cast<double>(rate.commands));
}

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
  return fmt::format("{:>4}  {:<9}{} -> {}  {}{}{}", correction.count, correction.kind_name(),
                     correction.rejected, correction.accepted, correction.where,
                     correction.proposal.empty() ? "" : "\n               proposed: ", correction.proposal);
}

Json unknown_json(const std::vector<Findings::Unknown>& words) {
  Json list = Json::array();
  for (const auto& each : words)
    list.push_back(
        {{"word", each.word}, {"count", each.count}, {"where", each.where}, {"in_prose", each.is_in_prose}});
  return list;
}

std::string_view reply_name(Reply reply) { return reply_names.at(static_cast<std::size_t>(reply)); }

}  // namespace

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string summary_text(const Findings& findings, std::size_t top) {
  std::string text =
      fmt::format("{}: {}\n", counted(findings.by_transcript.size(), "transcript"), rate_line(findings.all));
  for (const auto& [reply, count] : findings.rejections)
    text += fmt::format("{:>4}  {}\n", count, reply_name(reply));
  if (findings.by_transcript.size() > 1) {
    text += section("Transcripts", findings.by_transcript, top, [](const Findings::Rate& rate) {
      return fmt::format("      {}: {}", rate.file, rate_line(rate));
    });
  }
  std::vector<Correction> likely;
  std::vector<Correction> doubtful;
  std::ranges::partition_copy(findings.corrections, std::back_inserter(doubtful), std::back_inserter(likely),
                              &Correction::is_doubtful);
  return text + section("Unknown verbs", findings.verbs, top, unknown_line) +
         section("Unknown nouns", findings.nouns, top, unknown_line) +
         section("Corrections", likely, top, correction_line) +
         section("Doubtful corrections", doubtful, top, correction_line) +
         section("Comments", findings.comments, top, [](const Comment& comment) {
           return fmt::format("      {}: {}", comment.where, comment.text);
         });
}

std::string summary_json(const Findings& findings) {
  Json report{{"version", 1},
              {"commands", findings.all.commands},
              {"rejected", findings.all.rejected},
              {"rejections", Json::object()},
              {"unknown_verbs", unknown_json(findings.verbs)},
              {"unknown_nouns", unknown_json(findings.nouns)},
              {"corrections", Json::array()},
              {"comments", Json::array()}};
  for (const auto& [reply, count] : findings.rejections)
    report["rejections"][std::string{reply_name(reply)}] = count;
  for (const Findings::Rate& rate : findings.by_transcript)
    report["transcripts"].push_back(
        {{"file", rate.file}, {"commands", rate.commands}, {"rejected", rate.rejected}});
  for (const Correction& each : findings.corrections) {
    Json entry{{"rejected", each.rejected}, {"accepted", each.accepted}, {"kind", each.kind_name()},
               {"count", each.count},       {"where", each.where},       {"doubtful", each.is_doubtful}};
    if (!each.proposal.empty()) entry["proposal"] = each.proposal;
    report["corrections"].push_back(std::move(entry));
  }
  for (const Comment& comment : findings.comments)
    report["comments"].push_back({{"where", comment.where}, {"text", comment.text}});
  return report.dump(2) + '\n';
}

}  // namespace hearken::tools::mine
