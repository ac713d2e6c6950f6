#pragma once

#include <memory>
#include <ostream>

#include "regress/regress.hpp"
#include "regress/verdict.hpp"

namespace hearken::tools::regress {

inline constexpr int json_report_version = 1;

/// Is told of each case in the order of the corpora, and keeps none of them in memory.
class Report {
 public:
  virtual ~Report() = default;
  virtual void add(const Verdict& verdict) = 0;
  virtual void finish(const Tally& tally) = 0;
};

std::unique_ptr<Report> text_report(std::ostream& out);
std::unique_ptr<Report> json_report(std::ostream& out, const RegressOptions& options);
std::unique_ptr<Report> junit_report(std::ostream& out);
std::unique_ptr<Report> html_report(std::ostream& out, const RegressOptions& options);

/// A case as the terminal shows it, in one line or three.
std::string describe(const Verdict& verdict);

}  // namespace hearken::tools::regress
