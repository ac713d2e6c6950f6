#pragma once

#include "rules/link.hpp"

namespace mud {

/// Turns one player's messages into bytes, and keeps their prompt below whatever interrupts it.
class Screen {
 public:
  void set_style(Style style) { style_ = style; }

  void show(const Message& message, std::string& out);
  /// The player has pressed Enter, so the prompt is used up.
  void line_entered();
  /// Call it after a batch of messages.
  void restore_prompt(std::string& out);

 private:
  Style style_ = Style::colour;
  std::string prompt_;
  bool at_prompt_ = false;
  bool mid_line_ = false;  // In the bytes sent, which is what matters to a program.
};

}  // namespace mud
