#pragma once

#include <string_view>

namespace hearken::english {

/// The line whose first field is the word; empty if there is none. The text opens and ends with a line feed,
/// and its lines are in byte order. Bisecting the text itself leaves nothing to build at start-up.
inline std::string_view line_for(std::string_view text, std::string_view word) {
  // The line sought is the first, after some place in the text, that does not sort before the word.
  std::size_t low = 0;
  std::size_t high = text.size() - 1;
  while (low < high) {
    const std::size_t middle = low + (high - low) / 2;
    const std::size_t feed = text.find('\n', middle);
    if (feed < high && text.substr(feed + 1) < word) {
      low = feed + 1;
    } else {
      high = middle;
    }
  }
  const std::size_t begin = text.find('\n', low) + 1;
  const std::string_view line = text.substr(begin, text.find('\n', begin) - begin);
  return line.substr(0, line.find('\t')) == word ? line : std::string_view{};
}

}  // namespace hearken::english
