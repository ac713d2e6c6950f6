#pragma once

#include "session/memory.hpp"

namespace hearken::session {

struct Split {
  std::size_t length = 0;  ///< The tokens of the first command.
  std::size_t rest = 0;    ///< The first token of the second; the end of the line if there is none.
};

/// Finds where the first command of a line ends. Names and quoted text keep their own punctuation.
Split first_command(const Context& context, TokenSpan tokens);

}  // namespace hearken::session
