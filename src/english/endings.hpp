#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace hearken::english {

struct Ending {
  std::string_view from;
  std::string_view to;
};

/// Y counts, since it is mostly written for one.
constexpr bool is_vowel(char letter) {
  return letter == 'a' || letter == 'e' || letter == 'i' || letter == 'o' || letter == 'u' || letter == 'y';
}

inline std::string with_ending(std::string_view word, std::size_t dropped, std::string_view added) {
  return std::string{word.substr(0, word.size() - dropped)}.append(added);
}

/// One short vowel and one consonant: HOP makes HOPPING, so HOPING is not from it.
inline bool doubles_last_letter(std::string_view word) {
  return word.size() >= 3 && std::ranges::count_if(word, is_vowel) == 1 && is_vowel(word[word.size() - 2]) &&
         word.back() != 'w' && word.back() != 'x';
}

}  // namespace hearken::english
