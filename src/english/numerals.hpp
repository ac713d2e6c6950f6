#pragma once

#include <string_view>

namespace hearken::english {

/// The 22 of 22ND; empty if the word is no such ordinal.
inline std::string_view digits_of_ordinal(std::string_view word) {
  const std::size_t digits = word.find_first_not_of("0123456789");
  if (digits == 0 || digits == std::string_view::npos) return {};
  const std::string_view suffix = word.substr(digits);
  return suffix == "st" || suffix == "nd" || suffix == "rd" || suffix == "th" ? word.substr(0, digits) : "";
}

}  // namespace hearken::english
