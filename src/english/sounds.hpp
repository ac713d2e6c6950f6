#pragma once

#include <array>
#include <string>
#include <string_view>

namespace hearken::english {

/// Two ways to write one sound, of up to three letters each. Either may be typed for the other.
struct SoundAlike {
  std::string_view one;
  std::string_view other;
};

inline constexpr auto sound_alikes = std::to_array<SoundAlike>(
    {{"ph", "f"},  {"gh", "f"},  {"ck", "k"},  {"ck", "c"},   {"ch", "k"},  {"th", "f"},  {"qu", "c"},
     {"qu", "k"},  {"x", "ks"},  {"er", "a"},  {"sc", "s"},   {"ce", "s"},  {"ce", "ss"}, {"c", "ss"},
     {"ti", "sh"}, {"ci", "sh"}, {"si", "sh"}, {"tch", "ch"}, {"dg", "g"},  {"kn", "n"},  {"wr", "r"},
     {"wh", "w"},  {"igh", "i"}, {"ght", "t"}, {"le", "al"},  {"le", "el"}, {"ow", "ou"}, {"ow", "o"},
     {"ew", "u"},  {"oo", "u"},  {"aw", "or"}, {"ie", "y"}});

/// Vowels that blur together when they are not stressed.
inline constexpr auto close_vowels = std::to_array<std::string_view>({"ae", "ei", "iy", "ou", "ao", "ai"});
/// Consonants that can spell the same sound.
inline constexpr auto same_consonants = std::to_array<std::string_view>({"ck", "cs", "sz", "gj", "kq", "cq"});
/// Consonants that are easily misheard or misread for each other.
inline constexpr auto close_consonants =
    std::to_array<std::string_view>({"mn", "dt", "bp", "fv", "gk", "gc", "bd", "st", "ct", "sx", "uw", "gq"});

/// Consonants that are hardly heard beside others.
constexpr bool is_weak_consonant(char letter) {
  return letter == 'h' || letter == 'l' || letter == 'n' || letter == 'r' || letter == 'w';
}

/// Roughly how a folded word sounds: its consonants, and a mark if it opens with a vowel. FIZIKS and PHYSICS
/// have one key.
std::string sound_key(std::string_view word);

}  // namespace hearken::english
