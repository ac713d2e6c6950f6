#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "embedded/regress_page.hpp"
#include "regress/report.hpp"
#include "regress/scratch_file.hpp"
#include "shared/clean_text.hpp"
#include "shared/json_text.hpp"
#include "shared/page.hpp"

namespace hearken::tools::regress {
namespace {

/// A browser grows slow with many more.
constexpr std::size_t most_listed = 5000;

/// A row that is both a bar of a chart and its figures.
std::string chart_row(std::string_view name, const Outcomes& outcomes, const std::string& further_cell = "") {
  return fmt::format("<tr>{}<td>{}</td><td>{}</td>{}</tr>\n", bar_cells(name, outcomes.each, outcome_names),
                     outcomes.total(), fmt::join(outcomes.each, "</td><td>"), further_cell);
}

std::string chart(std::string_view title, std::string_view note, std::string_view row_kind,
                  const std::string& rows, std::string_view further_heading = "") {
  std::vector<std::string_view> headings{row_kind, "share right", "cases"};
  headings.insert(headings.end(), outcome_names.begin(), outcome_names.end());
  if (!further_heading.empty()) headings.push_back(further_heading);
  return table_section(title, note, headings, rows);
}

std::string charts_of(const Tally& tally) {
  std::string by_tag;
  for (const auto& [tag, outcomes] : tally.by_tag) by_tag += chart_row(tag, outcomes);
  std::string by_stage;
  for (const auto& [stage, outcomes] : tally.by_stage)
    by_stage += chart_row(stage ? to_string(*stage) : "no repair", outcomes);
  std::string without;
  for (const auto& [stage, outcomes] : tally.without)
    without += chart_row(to_string(stage), outcomes, fmt::format("<td>{}</td>", tally.earned_by(stage)));
  return chart("By tag", "A case counts once for each of its tags.", "tag",
               by_tag + chart_row("all", tally.all)) +
         chart("By stage", "A case counts for the last stage that repaired it.", "stage", by_stage) +
         chart("What each stage earns", "Every case again, with one stage switched off.", "without", without,
               "earns");
}

std::string fact(std::string_view name, std::string_view text, std::string_view attributes = "") {
  return text.empty() ? "" : fmt::format("<dt>{}</dt><dd{}>{}</dd>", name, attributes, escape_markup(text));
}

std::string facts_of(const Verdict& verdict) {
  std::string facts =
      fact("Place", verdict.where()) + fact("Tags", fmt::format("{}", fmt::join(verdict.tags, ", ")));
  if (verdict.expected.empty()) return facts;
  for (std::size_t at = 0; at < verdict.step; ++at) facts += fact("After", verdict.inputs[at]);
  return facts + fact("Expected", spaced(nlohmann::json::parse(verdict.expected))) +
         fact("Actual", spaced(nlohmann::json::parse(verdict.actual))) +
         fact("Trace", verdict.trace, R"( class="trace")");
}

class HtmlReport final : public Report {
 public:
  HtmlReport(std::ostream& out, std::vector<std::string> paths) : out_{out}, paths_{std::move(paths)} {}

  void add(const Verdict& verdict) override {
    if (verdict.status == Status::passed || ++failures_ > most_listed) return;
    const bool is_read = verdict.status != Status::unreadable;
    list_.append(fmt::format(
        R"(<li data-outcome="{0}" data-status="{1}" data-tags="{2}"><details><summary><span class="key {0}">{0}</span> )"
        R"(<kbd>{3}</kbd> <span class="remark">{4}</span> <span class="name">{5}</span></summary><dl>{6}</dl></details></li>)"
        "\n",
        is_read ? name_of(verdict.outcome) : name_of(verdict.status), name_of(verdict.status),
        escape_markup(nlohmann::json(verdict.tags).dump()),
        escape_markup(is_read ? verdict.inputs[verdict.step] : verdict.problem), verdict.remark(),
        escape_markup(verdict.id.empty() ? verdict.where() : verdict.id), facts_of(verdict)));
  }

  void finish(const Tally& tally) override {
    const std::string left_out =
        failures_ <= most_listed
            ? ""
            : fmt::format("These are the first {} of {}. Run with --filter to see others.", most_listed,
                          failures_);
    const auto fill = [&](std::string_view text) {
      out_ << fmt::format(fmt::runtime(text), fmt::arg("comparison", tally.comparison()),
                          fmt::arg("charts", charts_of(tally)),
                          fmt::arg("note", failures_ == 0 ? "There are none." : left_out));
    };
    constexpr std::string_view gap = "{failures}";
    const std::string_view page = embedded::regress_page().front().text;
    out_ << page_start("regress", paths_, tally.summary());
    fill(page.substr(0, page.find(gap)));
    list_.drain_into(out_);
    fill(page.substr(page.find(gap) + gap.size()));
    out_ << page_end();
  }

 private:
  std::ostream& out_;
  std::vector<std::string> paths_;
  ScratchFile list_;
  std::size_t failures_ = 0;
};

}  // namespace

std::unique_ptr<Report> html_report(std::ostream& out, const RegressOptions& options) {
  return std::make_unique<HtmlReport>(out, options.paths);
}

}  // namespace hearken::tools::regress
