#pragma once

#include <optional>
#include <string>
#include <vector>

namespace hearken::tools::mine {

struct MineOptions {
  std::vector<std::string> paths;  ///< Transcripts, or folders of them.
  std::vector<std::string> lexicon_files;
  std::vector<std::string> error_files;
  std::vector<std::string> scene_files;  ///< Scenes, or folders of them.
  std::string encoding;                  ///< Of the transcripts that are not UTF-8.
  std::string cases_file;
  std::string layer_file;
  std::string inferred_file;
  std::string report_file;
  std::string html_file;
  bool json = false;  ///< On standard output.
  bool force = false;
  bool takes_doubtful = false;
  bool infers = true;
  std::optional<std::size_t> top;
};

/// 0, or 2 if a file could not be read.
int run_mine(MineOptions options);

}  // namespace hearken::tools::mine
