#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hearken::english {

/// The 22 of 22ND; empty if the word is no such ordinal.
inline std::string_view digits_of_ordinal(std::string_view word) {
  const std::size_t digits = word.find_first_not_of("0123456789");
  if (digits == 0 || digits == std::string_view::npos) return {};
  const std::string_view suffix = word.substr(digits);
  return suffix == "st" || suffix == "nd" || suffix == "rd" || suffix == "th" ? word.substr(0, digits) : "";
}

/// 22ND for 22.
inline std::string ordinal_in_digits(std::int64_t position) {
  const std::int64_t last = position / 10 % 10 == 1 ? 0 : position % 10;
  return std::to_string(position) + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
}

}  // namespace hearken::english
