#pragma once

#include <string>
#include <vector>

namespace hearken::tools {

struct TalkOptions {
  std::vector<std::string> paths;
  std::string scene_file;
  std::vector<std::string> lexicon_files;
  std::string partner;
  std::string player_name = "Wren";
  bool why = false;
  std::string graph_of;
};

int run_talk(const TalkOptions& options);

}  // namespace hearken::tools
