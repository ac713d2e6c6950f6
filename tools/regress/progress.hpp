#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "regress/verdict.hpp"

namespace hearken::tools::regress {

/// A progress bar on standard error, if that is a terminal. It goes by bytes, so nothing is read twice.
class Progress {
 public:
  explicit Progress(const std::vector<std::filesystem::path>& files);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { hide(); }

  void advance(std::size_t bytes, const Tally& tally);
  /// Call it before printing anything else.
  void hide();

 private:
  bool is_wanted_;
  bool is_shown_ = false;
  std::uintmax_t total_ = 0;  ///< 0 if it cannot be known, as with a pipe.
  std::uintmax_t done_ = 0;
};

}  // namespace hearken::tools::regress
