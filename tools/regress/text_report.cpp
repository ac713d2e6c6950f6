#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "regress/report.hpp"
#include "shared/clean_text.hpp"

namespace hearken::tools::regress {
namespace {

class TextReport final : public Report {
 public:
  explicit TextReport(std::ostream& out) : out_{out} {}

  void add(const Verdict& verdict) override {
    const bool is_as_foreseen = verdict.status == Status::passed || verdict.status == Status::known;
    if (is_as_foreseen && verdict.change != Change::fixed && verdict.change != Change::broke) return;
    (verdict.status == Status::unreadable ? std::cerr : out_) << clean_text(describe(verdict));
  }

  void finish(const Tally& tally) override {
    if (tally.all.total() == 0) return;
    for (const auto& each : tally.by_tag) width_ = std::max(width_, each.first.size());
    if (!tally.without.empty()) width_ = std::max(width_, to_string(Stage::verb_and_next_word).size());

    out_ << heading("tag") << '\n';
    for (const auto& [tag, outcomes] : tally.by_tag) out_ << row(tag, outcomes) << '\n';
    out_ << row("all", tally.all) << '\n';
    if (!tally.without.empty()) out_ << '\n' << heading("without") << "  earns\n";
    for (const auto& [stage, outcomes] : tally.without)
      out_ << fmt::format("{}{:>7}\n", row(to_string(stage), outcomes), tally.earned_by(stage));
    if (tally.not_run) out_ << tally.comparison() << '\n';
    out_ << tally.summary() << '\n';
  }

 private:
  std::string heading(std::string_view name) const {
    return fmt::format("{:<{}}{:>7}{:>7}", name, width_, "cases", fmt::join(outcome_names, ""));
  }

  std::string row(std::string_view name, const Outcomes& outcomes) const {
    return fmt::format("{:<{}} {:>6} {:>6}", clean_text(name), width_, outcomes.total(),
                       fmt::join(outcomes.each, " "));
  }

  std::ostream& out_;
  std::size_t width_ = 16;
};

}  // namespace

std::string describe(const Verdict& verdict) {
  if (verdict.status == Status::unreadable) return fmt::format("{}: {}\n", verdict.where(), verdict.problem);
  std::string text =
      fmt::format("{}: {} {}: {}", verdict.where(), name_of(verdict.outcome),
                  nlohmann::json(verdict.id).dump(), nlohmann::json(verdict.inputs[verdict.step]).dump());
  if (const std::string remark = verdict.remark(); !remark.empty()) text += fmt::format(" ({})", remark);
  if (verdict.outcome != Outcome::right)
    text += fmt::format("\n  expected {}\n  actual   {}", verdict.expected, verdict.actual);
  return text + '\n';
}

std::unique_ptr<Report> text_report(std::ostream& out) { return std::make_unique<TextReport>(out); }

}  // namespace hearken::tools::regress
