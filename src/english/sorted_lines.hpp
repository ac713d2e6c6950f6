#pragma once

#include <numeric>
#include <string_view>

namespace hearken::english {

/// The line whose first field is the word; empty if there is none. The text opens with a line feed, and its
/// lines are in byte order. Bisecting the text itself leaves nothing to build at start-up.
inline std::string_view line_for(std::string_view text, std::string_view word) {
  std::size_t low = 1;
  std::size_t high = text.size();
  while (low < high) {
    const std::size_t begin = text.rfind('\n', std::midpoint(low, high) - 1) + 1;
    const std::string_view line = text.substr(begin, text.find('\n', begin) - begin);
    const int order = word.compare(line.substr(0, line.find('\t')));
    if (order == 0) return line;
    if (order < 0) {
      high = begin;
    } else {
      low = begin + line.size() + 1;
    }
  }
  return {};
}

}  // namespace hearken::english
