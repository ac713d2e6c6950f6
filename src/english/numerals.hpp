#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace hearken::english {

/// Adds up the words of one number, as in TWO THOUSAND SIXTY THREE.
class NumberInWords {
 public:
  /// False if the word cannot go on with the number so far, as THREE cannot after FIVE.
  bool add(std::int64_t word) {
    constexpr std::int64_t dozen = 12;
    const bool multiplies = (word == dozen && last_ < 10) || word == 100 || word == 1000;
    if (is_empty_) {
      group_ = word;
    } else if (multiplies && group_ > 0 && group_ < word) {
      group_ *= word;
    } else if (word > 0 && (last_ >= 100 ? word < 100 : last_ >= 20 && last_ % 10 == 0 && word < 10) &&
               group_ < 1000) {
      group_ += word;
    } else {
      return false;
    }
    if (word == 1000) thousands_ += std::exchange(group_, 0);
    is_empty_ = false;
    last_ = word;
    return true;
  }

  bool allows_and() const { return last_ == 100 || last_ == 1000; }
  std::int64_t value() const { return thousands_ + group_; }

 private:
  bool is_empty_ = true;
  std::int64_t thousands_ = 0;
  std::int64_t group_ = 0;
  std::int64_t last_ = 0;
};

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
