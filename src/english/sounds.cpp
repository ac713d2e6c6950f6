#include "english/sounds.hpp"

#include <cstdint>

#include "english/endings.hpp"

namespace hearken::english {
namespace {

struct Sound {
  std::string_view letters;
  std::string_view key;
};

// In alphabetical order of first letter; within a letter, the first that fits is taken. X stands for SH and
// CH.
constexpr auto sounds = std::to_array<Sound>(
    {{"cia", "X"}, {"cie", "X"}, {"cio", "X"}, {"ch", "X"},  {"ce", "s"},  {"ci", "s"},  {"cy", "s"},
     {"c", "k"},   {"dg", "g"},  {"gh", ""},   {"h", ""},    {"j", "g"},   {"kn", "n"},  {"ph", "f"},
     {"q", "k"},   {"sio", "X"}, {"sh", "X"},  {"tch", "X"}, {"tia", "X"}, {"tio", "X"}, {"v", "f"},
     {"wr", "r"},  {"w", ""},    {"x", "ks"},  {"z", "s"}});

/// For each byte, the place of the first sound that starts with it; past the end if there is none.
constexpr auto first_sounds = [] {
  std::array<std::uint8_t, 256> table{};
  table.fill(sounds.size());
  for (auto at = static_cast<std::uint8_t>(sounds.size()); at-- > 0;) table[sounds[at].letters.front()] = at;
  return table;
}();

Sound sound_at(std::string_view rest) {
  for (std::size_t at = first_sounds[static_cast<unsigned char>(rest.front())];
       at < sounds.size() && sounds[at].letters.front() == rest.front(); ++at) {
    if (rest.starts_with(sounds[at].letters)) return sounds[at];
  }
  return {rest.substr(0, 1), rest.substr(0, is_vowel(rest.front()) ? 0 : 1)};
}

}  // namespace

std::string sound_key(std::string_view word) {
  std::string key;
  for (std::size_t at = 0; at < word.size();) {
    const Sound sound = sound_at(word.substr(at));
    // Letters that go unheard inside a word are heard at its start.
    if (at == 0 && sound.key.empty()) key += is_vowel(word.front()) ? 'A' : word.front();
    for (const char consonant : sound.key) {
      if (!key.ends_with(consonant)) key += consonant;
    }
    at += sound.letters.size();
  }
  return key;
}

}  // namespace hearken::english
