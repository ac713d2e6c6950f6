#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "hearken/scene.hpp"

namespace hearken::promises {

using Words = std::vector<std::string>;

/// The source of every choice. The tests take it from RapidCheck, and the fuzzer has its own.
std::size_t below(std::size_t limit);
inline bool one_in(std::size_t odds) { return below(odds) == odds - 1; }

template <typename Item = std::string>
Item one_of(const std::vector<Item>& items) {
  return items[below(items.size())];
}

/// What a scene is built from. Holders come before what they hold.
struct Room {
  std::vector<Entity> entities;
  std::vector<Exit> exits;

  Scene scene(const Lexicon& lexicon) const;
  /// In the scene format, ready for `hearken parse --scene`.
  std::string json() const;
};

Room any_room();

/// English, with lines in the set "spells", which no generated scene enables.
const Lexicon& lexicon_with_spells();

/// Each of these may name any thing in the room, hidden or not.
std::string noun_phrase(const Room& room);
std::string clean_command(const Room& room);
/// The text with one typing slip.
std::string with_slip(std::string text);
/// A command as players type them: clean, mistyped, padded or cut short.
std::string rough_command(const Room& room);
/// A rough command, a chain, an answer, speech or a jumble of words.
std::string any_line(const Room& room);
/// Arbitrary bytes, odd characters, or a line that is long or repetitive.
std::string wild_line(const Room& room);

/// The word, or as often a typo of it.
std::string maybe_mistyped(std::string word);
/// Each of these changes a command so that it must not run unasked.
std::string negated(const std::string& command);
std::string taken_back(const std::string& command);
std::string corrected(const std::string& command);
std::string conditional(const std::string& command);
std::string supposed(const std::string& command);

}  // namespace hearken::promises
