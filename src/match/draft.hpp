#pragma once

#include <string>
#include <vector>

#include "hearken/result.hpp"
#include "match/reading.hpp"

namespace hearken::match {

/// A place in a command where the player must choose.
struct Doubt {
  std::string slot;
  std::size_t index = 0;         ///< Within the slot's list.
  std::vector<std::string> ids;  ///< Of things or places; for exits, their directions.

  bool operator==(const Doubt&) const = default;
};

/// A command on its way to being whole. It holds ids, never words, so it can wait for an answer.
struct Draft {
  const lexicon::Line* line = nullptr;
  Command command;  ///< With the first candidate standing in for each doubt.
  std::vector<Doubt> doubts;
  std::vector<std::string> gaps;  ///< Slots still to be filled, in the line's order.
  bool open_ended = false;        ///< No preposition was typed, so the answer may still pick one.
  bool guessed = false;           ///< Its verb or a noun is a guess that the player has not seen.

  /// The line's slot of that name, or the actor's.
  const lexicon::Slot* slot(std::string_view name) const;
  bool is_whole() const { return doubts.empty() && gaps.empty(); }
};

Draft draft_of(const Reading& reading);

/// Writes one slot into the draft.
void fill(Draft& draft, const Binding& binding);

/// The ids in a slot that takes things.
std::vector<std::string> ids_in(const Command& command, std::string_view slot);
void set_ids(Command& command, std::string_view slot, std::vector<std::string> ids);

/// The draft with its first doubt settled. Several ids are for BOTH.
Draft with_choice(const Context& context, Draft draft, const std::vector<std::string>& ids);

/// The role of one of the draft's slots.
Role role_in(const Context& context, const Draft& draft, const lexicon::Slot& slot);

/// Whether two drafts would do the same, whatever verbs they came from.
bool mean_the_same(const Draft& one, const Draft& other);

}  // namespace hearken::match
