#pragma once

#include "world/turn.hpp"

namespace game {

struct Layout {
  std::size_t width = 0;  ///< Zero leaves lines unbroken.
  bool styled = false;    ///< Whether to use the terminal's bold, italics and colour.
};

/// Output, ready to print. A closing question is in the prompt, so that it is answered on its own line.
struct Page {
  std::string text;
  std::string prompt;
};

Page lay_out(const world::Output& output, const std::string& prompt, Layout layout);

}  // namespace game
