#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "hearken/session.hpp"

namespace hearken::tools {

/// Reads typed lines: at a terminal with history and tab completion, and from a pipe plainly.
/// There may be only one at a time.
class LineEditor {
 public:
  using Completer = std::function<Completions(std::string_view partial)>;

  explicit LineEditor(Completer completer);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  bool is_terminal() const { return is_terminal_; }

  /// Unset at the end of input. The prompt is shown only at a terminal.
  std::optional<std::string> read(const std::string& prompt) const;

 private:
  bool is_terminal_;
};

}  // namespace hearken::tools
