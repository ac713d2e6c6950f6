#include <nlohmann/json.hpp>
#include <utility>

#include "regress/baseline.hpp"
#include "regress/report.hpp"
#include "shared/clean_text.hpp"

namespace hearken::tools::regress {
namespace {

using Json = nlohmann::json;

template <typename Tallied, typename Names>
Json named_counts(const Tallied& counts, const Names& names) {
  Json object;
  for (std::size_t at = 0; at < names.size(); ++at) object[std::string{names[at]}] = counts.each.at(at);
  return object;
}

Json summary_of(const Tally& tally) {
  Json summary{{"outcomes", named_counts(tally.all, outcome_names)},
               {"statuses", named_counts(tally.statuses, status_names)},
               {"by_tag", Json::object()},
               {"by_stage", Json::object()}};
  for (const auto& [tag, outcomes] : tally.by_tag)
    summary["by_tag"][tag] = named_counts(outcomes, outcome_names);
  for (const auto& [stage, outcomes] : tally.by_stage)
    summary["by_stage"][std::string{stage ? to_string(*stage) : "none"}] =
        named_counts(outcomes, outcome_names);
  for (const auto& [stage, outcomes] : tally.without)
    summary["without"][std::string{to_string(stage)}] = named_counts(outcomes, outcome_names);
  if (tally.not_run) {
    summary["changes"] = named_counts(tally.changes, change_names);
    summary["changes"]["not_run"] = *tally.not_run;
  }
  return summary;
}

class JsonReport final : public Report {
 public:
  JsonReport(std::ostream& out, std::vector<Stage> without) : out_{out}, without_{std::move(without)} {
    out_ << R"({"version":)" << json_report_version << R"(,"cases":[)";
  }

  void add(const Verdict& verdict) override {
    Json record{{"file", clean_text(verdict.file)}, {"status", name_of(verdict.status)}};
    if (verdict.line > 0) record["line"] = verdict.line;
    if (verdict.status == Status::unreadable) {
      record["problem"] = clean_text(verdict.problem);
    } else {
      add_outcome(record, verdict);
    }
    out_ << std::exchange(separator_, ",\n") << record.dump(-1, ' ', true);
  }

  void finish(const Tally& tally) override {
    out_ << "\n],\n" << R"("summary":)" << summary_of(tally).dump(-1, ' ', true) << "}\n";
  }

 private:
  void add_outcome(Json& record, const Verdict& verdict) const {
    if (const std::filesystem::path file{verdict.file}; file.is_absolute())
      record["relative_file"] = clean_text(relative_path_of(file).string());
    record["id"] = verdict.id;
    record["tags"] = verdict.tags;
    record["inputs"] = verdict.inputs;
    record["outcome"] = name_of(verdict.outcome);
    if (verdict.stage) record["stage"] = to_string(*verdict.stage);
    if (verdict.before) record["before"] = name_of(*verdict.before);
    if (verdict.change != Change::none) record["change"] = name_of(verdict.change);
    for (std::size_t at = 0; at < without_.size(); ++at)
      record["without"][std::string{to_string(without_[at])}] = name_of(verdict.without[at]);
    if (verdict.outcome == Outcome::right) return;
    record["step"] = verdict.step;
    record["expected"] = Json::parse(verdict.expected);
    record["actual"] = Json::parse(verdict.actual);
  }

  std::ostream& out_;
  std::vector<Stage> without_;
  const char* separator_ = "\n";
};

}  // namespace

std::unique_ptr<Report> json_report(std::ostream& out, const RegressOptions& options) {
  return std::make_unique<JsonReport>(out, options.without);
}

}  // namespace hearken::tools::regress
