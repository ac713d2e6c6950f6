#pragma once

#include <string>
#include <string_view>

namespace hearken::text {

/// With a space between, unless either is empty.
inline void add_spaced(std::string& words, std::string_view more) {
  if (!words.empty() && !more.empty()) words += ' ';
  words += more;
}

inline std::string spaced(std::string_view left, std::string_view right) {
  std::string words{left};
  add_spaced(words, right);
  return words;
}

}  // namespace hearken::text
