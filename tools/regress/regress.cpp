#include "regress/regress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <future>
#include <iostream>
#include <list>

#include "hearken/load_error.hpp"
#include "regress/baseline.hpp"
#include "regress/progress.hpp"
#include "regress/report.hpp"
#include "regress/runner.hpp"
#include "regress/update.hpp"
#include "shared/files.hpp"
#include "shared/input.hpp"
#include "shared/output.hpp"
#include "shared/replacement.hpp"

namespace hearken::tools::regress {
namespace {

std::vector<std::string> outputs_of(const RegressOptions& options) {
  return {options.json ? "-" : "", options.report_file, options.junit_file, options.html_file};
}

void check_report_files(const RegressOptions& options, std::vector<std::filesystem::path> inputs) {
  inputs.insert(inputs.end(), options.lexicon_files.begin(), options.lexicon_files.end());
  check_outputs(outputs_of(options), std::move(inputs));
  // The slip of taking an option for a flag, as in `regress --report *.jsonl`, must not cost a file.
  check_report_file(options.report_file, "a JSON report from regress",
                    R"(^\s*\{\s*("version":\s*\d+,\s*)?"cases":)");
  check_report_file(options.junit_file, "a JUnit report from regress",
                    R"(<testsuites name="hearken regress")");
  check_report_file(options.html_file, "a page from regress", "hearken regress</title>");
}

/// Takes verdicts in the order of the corpora, and sees to the baseline, --update and the reports.
class Ledger {
 public:
  explicit Ledger(const RegressOptions& options) : options_{options}, idle_filters_{options.filters} {
    if (!options.baseline_file.empty()) baseline_.emplace(options.baseline_file);
    const bool is_output_taken = std::ranges::any_of(outputs_of(options), is_standard_output);
    const auto open = [&](const std::string& file) -> std::ostream& {
      return files_.emplace_back(file).stream();
    };
    reports_.push_back(text_report(is_output_taken ? std::cerr : std::cout));
    if (options.json) reports_.push_back(json_report(open("-"), options));
    if (!options.report_file.empty()) reports_.push_back(json_report(open(options.report_file), options));
    if (!options.junit_file.empty()) reports_.push_back(junit_report(open(options.junit_file)));
    if (!options.html_file.empty()) reports_.push_back(html_report(open(options.html_file), options));
  }

  const Tally& tally() const { return tally_; }

  void enter(Verdict verdict) {
    if (baseline_ && verdict.status != Status::unreadable) baseline_->compare(verdict);
    std::erase_if(idle_filters_,
                  [&](const std::string& filter) { return filter_takes(filter, verdict.id, verdict.tags); });
    if (!verdict.new_line.empty()) {
      rewrite(verdict.file, [&] {
        if (!rewriter_) rewriter_.emplace(verdict.file);
        rewriter_->replace(verdict.line, verdict.old_line, verdict.new_line);
        ++unsaved_[verdict.status];
        verdict.status = Status::updated;
      });
    }
    tally_.add(verdict, options_.without);
    for (const auto& report : reports_) report->add(verdict);
  }

  void end_file(const std::string& file) {
    if (rewriter_) rewrite(file, [&] { rewriter_->commit(); });
    rewriter_.reset();
    unsaved_ = {};
    can_rewrite_ = true;
  }

  int finish() {
    if (baseline_) tally_.not_run = baseline_->unmatched();
    for (const auto& report : reports_) report->finish(tally_);
    if (tally_.all.total() == 0) throw LoadError{"", "", "no case ran"};
    for (Replacement& file : files_) file.commit();
    if (!idle_filters_.empty())
      throw LoadError{"", "", fmt::format("no case ran for --filter {}", fmt::join(idle_filters_, ", "))};
    if (tally_.statuses[Status::unreadable] > 0) return 2;
    return tally_.statuses[Status::failed] + tally_.statuses[Status::unexpected_pass] > 0 ? 1 : 0;
  }

 private:
  /// After one failure, a file is left as it was.
  template <typename Action>
  void rewrite(const std::string& file, const Action& action) {
    try {
      if (can_rewrite_) action();
    } catch (const LoadError& error) {
      can_rewrite_ = false;
      tally_.statuses[Status::updated] -= unsaved_.total();
      std::ranges::transform(tally_.statuses.each, unsaved_.each, tally_.statuses.each.begin(), std::plus{});
      enter({.file = file, .problem = error.cause() + "; none of its updates was saved"});
      ++tally_.files_not_updated;
    }
  }

  const RegressOptions& options_;
  std::vector<std::string> idle_filters_;  ///< Those that have taken no case yet.
  std::optional<Baseline> baseline_;
  std::list<Replacement> files_;
  std::vector<std::unique_ptr<Report>> reports_;
  std::optional<CorpusRewriter> rewriter_;
  Statuses unsaved_;  ///< What the updated cases of this file are, if it cannot be replaced.
  bool can_rewrite_ = true;
  Tally tally_;
};

}  // namespace

int run_regress(const RegressOptions& options) {
  const std::vector<std::filesystem::path> corpora = files_at(options.paths, {".jsonl"});
  check_report_files(options, corpora);
  const Lexicon lexicon = load_lexicon(options.lexicon_files);
  Ledger ledger{options};
  Progress progress{corpora};
  BatchReader reader{corpora};

  // Each job takes a batch, and the next only once its verdicts are entered, oldest first. So the order is
  // that of the corpora, and no more batches are in memory than there are jobs.
  struct Job {
    Runner runner;
    std::optional<Batch> batch{};
    std::future<std::vector<Verdict>> verdicts{};
  };
  const auto start = [&](Job& job) {
    job.batch = reader.next();
    if (!job.batch) return;
    job.verdicts = std::async(options.jobs > 1 ? std::launch::async : std::launch::deferred,
                              [&job] { return job.runner.run(*job.batch); });
  };
  std::deque<Job> jobs;
  while (jobs.size() < options.jobs) start(jobs.emplace_back(Job{{lexicon, options}}));
  for (std::size_t turn = 0; jobs[turn].batch; turn = (turn + 1) % jobs.size()) {
    Job& job = jobs[turn];
    std::vector<Verdict> verdicts = job.verdicts.get();
    const Batch done = *std::move(job.batch);
    start(job);
    progress.hide();
    for (Verdict& verdict : verdicts) ledger.enter(std::move(verdict));
    flush_output();
    if (done.is_last) ledger.end_file(done.file.string());
    progress.advance(done.bytes, ledger.tally());
  }
  progress.hide();
  return ledger.finish();
}

}  // namespace hearken::tools::regress
