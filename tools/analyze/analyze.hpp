#pragma once

#include <string>
#include <vector>

namespace hearken::tools {

struct AnalyzeOptions {
  std::vector<std::string> lexicon_files;
  std::string scene_file;
};

/// Answers each utterance on standard input with a line of JSON. Returns the exit status.
int run_analyze(const AnalyzeOptions& options);

}  // namespace hearken::tools
