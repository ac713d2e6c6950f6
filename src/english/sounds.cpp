#include "english/sounds.hpp"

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

Sound sound_at(std::string_view rest) {
  if (is_vowel(rest.front())) return {rest.substr(0, 1), ""};
  for (const Sound& sound : sounds) {
    if (sound.letters.front() > rest.front()) break;
    if (sound.letters.front() == rest.front() && rest.starts_with(sound.letters)) return sound;
  }
  return {rest.substr(0, 1), rest.substr(0, 1)};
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
