#pragma once

#include <string>
#include <vector>

namespace hearken::tools {

struct ParseOptions {
  std::string scene_file;
  std::vector<std::string> lexicon_files;
  bool json = false;
  bool explain = false;
  std::vector<std::string> text;  ///< With none, it prompts.
};

int run_parse(const ParseOptions& options);

}  // namespace hearken::tools
