#pragma once

#include <string>
#include <vector>

namespace hearken::tools {

struct RegressOptions {
  std::vector<std::string> paths;  ///< Corpora, or folders to search for *.jsonl.
  std::vector<std::string> lexicon_files;
};

/// 0 if every case was right; 1 if one was not; 2 if something could not be read, or no case ran.
int run_regress(const RegressOptions& options);

}  // namespace hearken::tools
