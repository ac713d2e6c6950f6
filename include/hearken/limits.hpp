#pragma once

#include <cstddef>

namespace hearken {

/// Bounds on what a player types. Past one, the result is the error `too_long`.
struct InputLimits {
  std::size_t line_bytes = 1024;
  std::size_t command_words = 64;
  std::size_t speech_words = 60;
};

/// Bounds on a JSON file or request. Past one, loading is refused.
struct JsonLimits {
  std::size_t bytes = std::size_t{16} << 20U;
  std::size_t depth = 64;  ///< However high it is set, 1,024 is the most, since nesting takes stack.
};

}  // namespace hearken
