#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/entity.hpp"
#include "hearken/limits.hpp"
#include "hearken/stage.hpp"

namespace hearken {

/// How one session behaves.
struct Settings {
  /// Stages that are switched off.
  std::vector<Stage> without{};
  /// Take the first of several things that fit instead of asking which, as MUDs do.
  bool take_first = false;
  /// The number that picks the first coin in `1.coin`: 1, or 0.
  int count_from = 1;
  /// Decides among things that fit equally well: the highest wins. It never sees a hidden thing.
  std::function<int(std::string_view action, std::string_view slot, const Entity& entity)> prefer{};
  InputLimits limits{};
  /// The start of a word names a thing: KILL GOB for the goblin.
  bool name_prefixes = false;
  /// 2W1D and W W D are each a chain of three moves.
  bool speedwalks = false;
  /// Speaking to someone opens a conversation, in which plain lines are speech.
  bool conversation = true;
  /// In TELL and WHISPER, the first word is the hearer and all the rest is what is said.
  bool hearer_first = false;
  /// All that follows SAY is what is said: SAY GIVE IT TO BOB has no hearer.
  bool whole_say = false;
  /// A person's name is never corrected unasked, nor taken in place of a command.
  bool exact_people = false;
  /// First words, each standing for any text, a chain included. What one stands for is not expanded again.
  std::map<std::string, std::string> aliases{};

  /// A MUD's habits: the first match, name prefixes, speedwalks, no conversation mode, the hearer first,
  /// SAY kept whole, and exact names for people.
  static Settings mud() {
    return {.take_first = true,
            .name_prefixes = true,
            .speedwalks = true,
            .conversation = false,
            .hearer_first = true,
            .whole_say = true,
            .exact_people = true};
  }
};

}  // namespace hearken
