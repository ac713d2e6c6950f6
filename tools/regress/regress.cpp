#include "regress/regress.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <iostream>
#include <list>

#include "files.hpp"
#include "hearken/load_error.hpp"
#include "input.hpp"
#include "regress/baseline.hpp"
#include "regress/progress.hpp"
#include "regress/report.hpp"
#include "regress/runner.hpp"
#include "regress/update.hpp"

namespace hearken::tools::regress {
namespace {

void check_report_files(const RegressOptions& options, std::vector<std::filesystem::path> inputs) {
  const std::vector outputs{options.json_file, options.junit_file, options.html_file};
  // The slip of taking --json for a flag, as in `regress --json *.jsonl`, must not cost a corpus.
  for (const std::string& output : outputs) {
    if (output.ends_with(".jsonl"))
      throw LoadError{output, "", "looks like a corpus, so no report will be written to it"};
  }
  inputs.insert(inputs.end(), options.lexicon_files.begin(), options.lexicon_files.end());
  check_outputs(outputs, std::move(inputs));
}

/// Takes verdicts in the order of the corpora, and sees to the baseline, --update and the reports.
class Ledger {
 public:
  explicit Ledger(const RegressOptions& options) : options_{options} {
    if (!options.baseline_file.empty()) baseline_.emplace(options.baseline_file);
    const bool is_output_taken =
        options.json_file == "-" || options.junit_file == "-" || options.html_file == "-";
    const auto open = [&](const std::string& file) -> std::ostream& {
      return files_.emplace_back(file).stream();
    };
    reports_.push_back(text_report(is_output_taken ? std::cerr : std::cout));
    if (!options.json_file.empty()) reports_.push_back(json_report(open(options.json_file), options));
    if (!options.junit_file.empty()) reports_.push_back(junit_report(open(options.junit_file)));
    if (!options.html_file.empty()) reports_.push_back(html_report(open(options.html_file), options));
  }

  const Tally& tally() const { return tally_; }

  void enter(Verdict verdict) {
    if (baseline_ && verdict.status != Status::unreadable) baseline_->compare(verdict);
    if (!verdict.new_line.empty()) {
      rewrite(verdict.file, [&] {
        if (!rewriter_) rewriter_.emplace(verdict.file);
        rewriter_->replace(verdict.line, verdict.old_line, verdict.new_line);
        verdict.status = Status::updated;
      });
    }
    tally_.add(verdict, options_.without);
    for (const auto& report : reports_) report->add(verdict);
  }

  void end_file(const std::string& file) {
    if (rewriter_) rewrite(file, [&] { rewriter_->commit(); });
    rewriter_.reset();
    can_rewrite_ = true;
  }

  int finish() {
    if (baseline_) tally_.not_run = baseline_->unmatched();
    for (const auto& report : reports_) report->finish(tally_);
    if (tally_.all.total() == 0) throw LoadError{"", "", "no case ran"};
    for (Replacement& file : files_) file.commit();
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
      enter({.file = file, .problem = error.cause()});
    }
  }

  const RegressOptions& options_;
  std::optional<Baseline> baseline_;
  std::list<Replacement> files_;
  std::vector<std::unique_ptr<Report>> reports_;
  std::optional<CorpusRewriter> rewriter_;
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
    if (done.is_last) ledger.end_file(done.file.string());
    progress.advance(done.bytes, ledger.tally());
  }
  progress.hide();
  return ledger.finish();
}

}  // namespace hearken::tools::regress
