#include <fmt/format.h>

#include <algorithm>

#include "embedded/mine_page.hpp"
#include "mine/report/report.hpp"
#include "shared/clean_text.hpp"
#include "shared/page.hpp"

namespace hearken::tools::mine {
namespace {

std::string row_of(Words cells) {
  std::ranges::transform(cells, cells.begin(), escape_markup);
  return fmt::format("<tr><td>{}</td></tr>\n", joined(cells, "</td><td>"));
}

std::string verdict_chart(const Findings& findings) {
  std::map<Reply, std::array<std::size_t, Rejection::verdict_names.size()>> counts;
  for (const Findings::Fault& fault : findings.faults) {
    for (const Rejection& each : fault.commands)
      counts[fault.reply].at(static_cast<std::size_t>(each.verdict)) += each.places.size();
  }
  std::string rows;
  for (const auto& [reply, each] : counts)
    rows += fmt::format("<tr>{}<td>{}</td></tr>\n", bar_cells(name_of(reply), each, Rejection::verdict_names),
                        fmt::join(each, "</td><td>"));
  return table_section("By error", "What Hearken makes of the commands that the game rejected.",
                       {"error", "share understood", "understood", "asked", "refused"}, rows);
}

std::string inferred_table(const Findings& findings) {
  std::string rows;
  for (const OwnMark& each : findings.inferred.prompts)
    rows += row_of({std::to_string(each.lines), "prompt", each.text, ""});
  for (const OwnMark& each : findings.inferred.comments)
    rows += row_of({std::to_string(each.lines), "comment mark", each.text, ""});
  for (const OwnError& each : findings.inferred.errors)
    rows += row_of(
        {std::to_string(findings.count_of(each)), name_of(each.reply), each.text, evidence_line(each)});
  return table_section("Inferred from the transcripts", "--write-errors saves these to be corrected.",
                       {"times", "kind", "text", "evidence"}, rows, "prose");
}

std::string proposal_table(const Findings& findings, bool is_firm) {
  std::string rows;
  for (const Correction& each : findings.corrections) {
    if (each.proposal.empty() || each.doubt.empty() != is_firm) continue;
    rows += row_of({std::to_string(each.sightings), each.proposal, each.rejected + " → " + each.accepted,
                    is_firm ? each.where : each.doubt});
  }
  return table_section(is_firm ? "Proposals" : "Doubtful proposals", "",
                       {"seen", "proposal", "correction", is_firm ? "place" : "doubt"}, rows, "prose");
}

std::string comment_table(const Findings& findings) {
  std::string rows;
  std::size_t number = 0;
  for (const Comment& each : findings.comments)
    rows += row_of({std::to_string(++number), each.text, each.where});
  return table_section("Comments", "", {"no.", "comment", "place"}, rows, "prose");
}

std::string remark_on(const Rejection& rejection) {
  Words parts;
  if (rejection.verdict == Rejection::Verdict::understood) parts.push_back("→ " + rejection.reading);
  if (rejection.places.size() > 1) parts.push_back(counted(rejection.places.size(), "time"));
  return joined(parts, ", ");
}

std::string rejection_list(const Findings& findings) {
  std::string items;
  for (const Findings::Fault& fault : findings.faults) {
    for (const Rejection& each : fault.commands) {
      items += fmt::format(
          R"(<li data-outcome="{0}" data-status="{1}"><details><summary><span class="key {0}">{0}</span> <kbd>{2}</kbd> )"
          R"(<span class="remark">{3}</span> <span class="name">{4}</span></summary><dl><dt>Game</dt><dd>{5}</dd>)"
          "<dt>Hearken</dt><dd>{6}</dd><dt>Places</dt><dd>{7}</dd></dl></details></li>\n",
          each.verdict_name(), name_of(fault.reply), escape_markup(each.typed),
          escape_markup(remark_on(each)), escape_markup(fault.title()), escape_markup(each.reply),
          escape_markup(each.reading), escape_markup(joined(each.places, "\n")));
    }
  }
  return items;
}

}  // namespace

std::string html_report(const Findings& findings, const MineOptions& options) {
  const char* const note =
      findings.faults.empty() ? "There are none."
      : options.scene_files.empty()
          ? "The commonest cause is first. Hearken read each among the things that its player named nearby."
          : "The commonest cause is first. Hearken read each in all the scenes, and its best result is "
            "shown.";
  const std::string_view body = embedded::mine_page().front().text;
  const std::string_view style = embedded::mine_page().back().text;
  return page_start("mine", options.paths, rate_line(findings.all), style) +
         fmt::format(fmt::runtime(body), fmt::arg("verdicts", verdict_line(findings)),
                     fmt::arg("tables", verdict_chart(findings) + inferred_table(findings) +
                                            proposal_table(findings, true)),
                     fmt::arg("note", note), fmt::arg("rejections", rejection_list(findings)),
                     fmt::arg("further_tables", proposal_table(findings, false) + comment_table(findings))) +
         page_end();
}

}  // namespace hearken::tools::mine
