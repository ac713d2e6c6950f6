#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/word_key.hpp"

namespace hearken::lexicon {

using Phrase = std::vector<std::string>;

/// A trait that makes a thing a better fit for a slot, or with `wanted` false, a worse one.
struct Preference {
  /// All but the first are worked out from the scene.
  enum class Test { trait, held, worn, carried, portable, inside, holder, self };

  std::string trait;
  bool wanted = true;
  Test test = Test::trait;
};

struct Slot {
  enum class Type { thing, direction, place, exit, number, topic, text, choice };
  /// The part of a command that it fills.
  enum class Field { noun, second, actor, amount, direction, number, text, own };

  std::string name;
  Type type = Type::thing;
  Field field = Field::own;
  bool many = false;     ///< Takes lists, plurals and ALL.
  bool known = false;    ///< Takes any known thing, in scope or not.
  bool only = false;     ///< Its preferences are filters.
  bool roughly = false;  ///< Accepts "the mark on the paper" though the scene does not say where the mark is.
  bool plain = false;    ///< Unquoted text stops short of prepositions and closing punctuation.
  std::vector<Preference> preferences{};
  std::vector<std::string> choices{};  ///< Each is words with a space between each two.

  bool prefers(Preference::Test test, std::string_view trait = {}) const {
    return std::ranges::any_of(preferences, [&](const Preference& each) {
      return each.wanted && each.test == test && (test != Preference::Test::trait || each.trait == trait);
    });
  }
  bool prefers_person() const { return prefers(Preference::Test::trait, "person"); }
  bool is_free_text() const { return type == Type::text || type == Type::topic; }
  bool leads_somewhere() const {
    return type == Type::direction || type == Type::place || type == Type::exit;
  }
};

/// One of several words, or a slot.
struct Element {
  std::vector<std::string> words;  ///< Empty for a slot. The first is the one that is printed.
  Slot slot;

  bool is_slot() const { return words.empty(); }
};

using Elements = std::vector<Element>;

/// A bit for each of some words, which many others share.
using Cues = std::uint64_t;

inline Cues cue_of(std::string_view word) { return Cues{1} << (text::WordKey{word}.hash() % 64U); }

struct Action;

/// A grammar line with its optional parts and groups expanded away.
struct Line {
  Elements elements;
  std::string set;  ///< Empty if it is always enabled.
  int layer = 0;
  const Action* action = nullptr;
  /// Of the last two places, after the first, that want a word rather than a slot: the words that would do.
  std::array<Cues, 2> cues{};
  Cues all_cues = 0;  ///< Of every word and choice after the first place.

  /// False if it surely cannot be matched in full by so many words, with these cues.
  bool may_match(std::size_t words, Cues typed) const {
    const auto is_met = [&](Cues wanted) { return wanted == 0 || (wanted & typed) != 0; };
    return is_met(cues[0]) && is_met(cues[1]) && words >= elements.size();
  }

  const Slot* slot(std::string_view name) const {
    const auto found = std::ranges::find_if(
        elements, [&](const Element& each) { return each.is_slot() && each.slot.name == name; });
    return found == elements.end() ? nullptr : &found->slot;
  }
  const Slot* slot(Slot::Field field) const {
    const auto found = std::ranges::find_if(
        elements, [&](const Element& each) { return each.is_slot() && each.slot.field == field; });
    return found == elements.end() ? nullptr : &found->slot;
  }
};

/// The actions that the parser itself has dealings with.
enum class Duty {
  none,
  again,
  oops,
  say,
  shout,
  whisper,
  talk,
  yes,
  no,
  go,
  examine,
  wait,
  give,
  use,
  help,
  hint
};

/// An action has a duty by its name, so that a layer may remove one and define it afresh.
inline constexpr auto duty_names =
    std::to_array<std::string_view>({"", "again", "oops", "say", "shout", "whisper", "talk", "yes", "no",
                                     "go", "examine", "wait", "give", "use", "help", "hint"});

struct Action {
  std::string name;
  Duty duty = Duty::none;
  std::string fallback;
  bool standard = false;
  bool risky = false;         ///< Confirmed first if anything about it was guessed.
  bool costly = false;        ///< Hard to take back, so confirmed first if any word leaves a doubt.
  bool looks = false;         ///< Changes nothing, so a loose reading of it may run unasked.
  bool meta = false;          ///< Addressed to the game, never to a character.
  bool unmistakable = false;  ///< In conversation it is the player's own, and just runs.
  bool verbatim = false;      ///< The rest of the line is its text, not further commands.
  std::vector<Line> lines;
  std::vector<Phrase> answers;  ///< A question with one of these in it is answered by this action.

  /// The verbs of its first line; none if that starts with a slot.
  std::span<const std::string> own_verbs() const {
    return lines.empty() ? std::span<const std::string>{} : lines.front().elements.front().words;
  }
};

}  // namespace hearken::lexicon
