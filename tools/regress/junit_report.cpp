#include <fmt/format.h>

#include "regress/report.hpp"
#include "regress/scratch_file.hpp"
#include "shared/clean_text.hpp"

namespace hearken::tools::regress {
namespace {

/// The element that says why a case is no pass, if it is not.
std::string junit_finding(const Verdict& verdict) {
  const auto element = [&](std::string_view name, std::string_view message) {
    return fmt::format(R"(<{0} message="{1}">{2}</{0}>)", name, escape_markup(message),
                       escape_markup(describe(verdict)));
  };
  if (verdict.status == Status::unreadable) return element("error", verdict.problem);
  if (verdict.status == Status::known) return element("skipped", verdict.remark());
  if (verdict.status == Status::unexpected_pass) return element("failure", verdict.remark());
  if (verdict.status != Status::failed) return "";
  return element("failure", fmt::format("{}: {}", name_of(verdict.outcome), verdict.inputs[verdict.step]));
}

/// A suite for each file. Its figures come before its cases, which wait on disk.
/// It keeps to the xUnit plugin's junit-10.xsd, which gives a case no file or line.
class JunitReport final : public Report {
 public:
  explicit JunitReport(std::ostream& out) : out_{out} {
    out_ << R"(<?xml version="1.0" encoding="UTF-8"?>)" << '\n'
         << R"(<testsuites name="hearken regress">)" << '\n';
  }

  void add(const Verdict& verdict) override {
    if (verdict.file != file_) close_suite();
    file_ = verdict.file;
    ++statuses_[verdict.status];
    seconds_ += verdict.time.count();
    cases_.append(fmt::format(R"(    <testcase name="{}" classname="{}" time="{:.6f}">{}</testcase>)"
                              "\n",
                              escape_markup(verdict.id.empty() ? verdict.where() : verdict.id),
                              escape_markup(file_), verdict.time.count(), junit_finding(verdict)));
  }

  void finish(const Tally& /*tally*/) override {
    close_suite();
    out_ << "</testsuites>\n";
  }

 private:
  void close_suite() {
    if (statuses_.total() == 0) return;
    out_ << fmt::format(
        R"(  <testsuite name="{0}" file="{0}" tests="{1}" failures="{2}" errors="{3}" skipped="{4}" time="{5:.3f}">)"
        "\n",
        escape_markup(file_), statuses_.total(),
        statuses_[Status::failed] + statuses_[Status::unexpected_pass], statuses_[Status::unreadable],
        statuses_[Status::known], seconds_);
    cases_.drain_into(out_);
    out_ << "  </testsuite>\n";
    statuses_ = {};
    seconds_ = 0;
  }

  std::ostream& out_;
  std::string file_;
  Statuses statuses_;
  double seconds_ = 0;
  ScratchFile cases_;
};

}  // namespace

std::unique_ptr<Report> junit_report(std::ostream& out) { return std::make_unique<JunitReport>(out); }

}  // namespace hearken::tools::regress
