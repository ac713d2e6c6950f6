#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace hearken::lexicon {

/// A trait that makes a thing a better fit for a slot, or with `wanted` false, a worse one.
struct Preference {
  std::string trait;
  bool wanted = true;
};

struct Slot {
  enum class Type { thing, direction, place, exit, number, topic, text, choice };

  std::string name;
  Type type = Type::thing;
  bool many = false;     ///< Takes lists, plurals and ALL.
  bool known = false;    ///< Takes any known thing, in scope or not.
  bool only = false;     ///< Its preferences are filters.
  bool roughly = false;  ///< Accepts "the mark on the paper" though the scene does not say where the mark is.
  bool plain = false;    ///< Unquoted text stops short of prepositions and closing punctuation.
  std::vector<Preference> preferences;
  std::vector<std::string> choices;

  bool prefers(std::string_view trait) const {
    return std::ranges::any_of(preferences,
                               [&](const Preference& each) { return each.wanted && each.trait == trait; });
  }
};

/// One of several words, or a slot.
struct Element {
  std::vector<std::string> words;  ///< Empty for a slot. The first is the one that is printed.
  Slot slot;

  bool is_slot() const { return words.empty(); }
};

using Elements = std::vector<Element>;

struct Action;

/// A grammar line with its optional parts and groups expanded away.
struct Line {
  Elements elements;
  std::string set;  ///< Empty if it is always enabled.
  int layer = 0;
  const Action* action = nullptr;

  const Slot* slot(std::string_view name) const {
    const auto found = std::ranges::find_if(
        elements, [&](const Element& each) { return each.is_slot() && each.slot.name == name; });
    return found == elements.end() ? nullptr : &found->slot;
  }
};

struct Action {
  std::string name;
  std::string fallback;
  bool standard = false;
  bool risky = false;         ///< Confirmed first if anything about it was guessed.
  bool looks = false;         ///< Changes nothing, so a loose reading of it may run unasked.
  bool meta = false;          ///< Addressed to the game, never to a character.
  bool unmistakable = false;  ///< In conversation it is the player's own, and just runs.
  bool verbatim = false;      ///< The rest of the line is its text, not further commands.
  std::vector<Line> lines;
};

}  // namespace hearken::lexicon
