#pragma once

#include <string>
#include <vector>

namespace hearken::tools {

struct CheckOptions {
  std::vector<std::string> paths;
  std::vector<std::string> lexicon_files;
  std::vector<std::string> allowed;
  bool json = false;
};

/// 1 if there is a fault, and otherwise 0. Throws LoadError if a path is missing, or there is nothing to
/// check.
int run_check(const CheckOptions& options);

}  // namespace hearken::tools
