#pragma once

#include "realm/link.hpp"

namespace mud {

/// Turns one player's messages into bytes, and keeps their prompt below whatever interrupts it.
class Screen {
 public:
  void set_style(Style style) { style_ = style; }
  Style style() const { return style_; }
  /// What follows each prompt, outside JSON.
  void set_prompt_end(std::string_view bytes) { prompt_end_ = bytes; }
  /// Changes the prompt that is waiting, if one is, for the next time that it is shown.
  void update_prompt(const std::string& text);

  void show(const Message& message, std::string& out);
  /// The player has pressed Enter, so the prompt is used up.
  void line_entered();
  /// Call it after a batch of messages.
  void restore_prompt(std::string& out);

 private:
  Style style_ = Style::colour;
  std::string prompt_;
  std::string prompt_end_;
  bool at_prompt_ = false;
  bool mid_line_ = false;  // In the bytes sent, which is what matters to a program.
};

}  // namespace mud
