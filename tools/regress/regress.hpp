#pragma once

#include <string>
#include <vector>

#include "hearken/stage.hpp"

namespace hearken::tools::regress {

struct RegressOptions {
  std::vector<std::string> paths;  ///< Corpora, or folders to search for *.jsonl.
  std::vector<std::string> lexicon_files;
  std::vector<std::string> filters;  ///< Shell patterns, for ids and tags.
  std::vector<Stage> without;        ///< Each is switched off in a further run of every case.
  unsigned jobs = 1;
  bool update = false;
  std::string baseline_file;
  bool json = false;  ///< On standard output.
  std::string report_file;
  std::string junit_file;
  std::string html_file;
};

/// 0 if no case failed; 1 if one did; 2 if something could not be read or written, or no case ran.
int run_regress(const RegressOptions& options);

}  // namespace hearken::tools::regress
