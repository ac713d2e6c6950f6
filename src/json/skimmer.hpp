#pragma once

#include <cstddef>
#include <string_view>

namespace hearken::json {

/// Finds where the values of JSON text lie, without reading or checking them. On text that is not valid it
/// ends somewhere, and what it found means nothing.
class Skimmer {
 public:
  explicit Skimmer(std::string_view text) : text_{text} {}

  /// Passes over the next value, and returns it as it is written.
  std::string_view value();

  /// If the next value is an object, calls `visit` with each key as it is written, quotes and all. Otherwise
  /// it passes over the value. `visit` must pass over the member's.
  template <typename Visit>
  void members(Visit visit) {
    parts('{', '}', [&] {
      const std::string_view key = value();
      if (take(':')) visit(key);
    });
  }

  /// The same for the items of a list.
  template <typename Visit>
  void items(Visit visit) {
    parts('[', ']', visit);
  }

 private:
  template <typename Visit>
  void parts(char opener, char closer, Visit visit) {
    if (!take(opener)) {
      value();
    } else if (!take(closer)) {
      for (visit(); take(',');) visit();
      take(closer);
    }
  }

  void skip_blanks();
  void skip_string();
  /// Passes over this mark if it comes next.
  bool take(char mark);

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace hearken::json
