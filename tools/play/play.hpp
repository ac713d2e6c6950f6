#pragma once

#include <cstdint>
#include <optional>

namespace hearken::tools {

struct PlayOptions {
  std::optional<std::uint32_t> seed;
  int moves = 0;
  bool menus = false;
};

/// Plays the reference game on standard input and output. Returns the exit status.
int run_play(const PlayOptions& options);

}  // namespace hearken::tools
