#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "hearken/scene.hpp"

namespace hearken::promises {

using Words = std::vector<std::string>;

/// Runs a property on many cases, always the same ones. To try others: RC_PARAMS="seed=7 max_success=5000".
/// The property fails by throwing, and RapidCheck then shrinks its choices. Only a property may call the
/// rest.
bool holds_for_all(const std::function<void()>& property);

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

}  // namespace hearken::promises
