#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hearken/result.hpp"
#include "match/reading.hpp"

namespace hearken::match {

/// A place in a command where the player must choose.
struct Doubt {
  const Slot* slot = nullptr;
  std::size_t index = 0;         ///< Within the slot's list.
  std::vector<std::string> ids;  ///< Of things; for ways, their keys.

  bool is_about_a_way() const { return slot->field == Slot::Field::direction; }
  bool operator==(const Doubt&) const = default;
};

/// A command on its way to being whole. It holds ids, never words, so it can wait for an answer. Its slots
/// are those of its line.
struct Draft {
  const lexicon::Line* line = nullptr;
  Command command;  ///< With the first candidate standing in for each doubt.
  std::vector<Doubt> doubts;
  std::vector<const Slot*> gaps;  ///< Still to be filled, in the line's order.
  bool open_ended = false;        ///< No preposition was typed, so the answer may still pick one.

  /// The line's slot of that name, or the actor's or the amount's.
  const Slot* slot(std::string_view name) const;
  const lexicon::Action& action() const { return *line->action; }
  bool is_in_doubt(const Slot* which) const {
    return std::ranges::find(doubts, which, &Doubt::slot) != doubts.end();
  }
  bool is_whole() const { return doubts.empty() && gaps.empty(); }
};

Draft draft_of(const Reading& reading);

/// The draft, as a reading of another line with the same slots.
Draft on_line(Draft draft, const lexicon::Line& line);

/// Writes what a binding came to into one of the draft's slots.
void fill(Draft& draft, const Slot& slot, const Binding& binding);

/// The ids in a slot that takes things, or the value in one of a game's own.
std::span<const std::string> ids_in(const Command& command, const Slot& slot);
void set_ids(Command& command, const Slot& slot, std::vector<std::string> ids);
void set_way(Command& command, const Way& way);

/// The actor's slot, and those of the line that take things.
std::vector<const Slot*> thing_slots(const Draft& draft);

/// How many of a stack the command is about, if it says.
std::optional<std::int64_t> amount_of(const Context& context, const Command& command, const Thing& stack);

/// The draft with its first doubt settled. Several ids are for BOTH.
Draft with_choice(const Context& context, Draft draft, const std::vector<std::string>& ids);

Use use_in(const Context& context, const Draft& draft, const Slot& slot);

/// Whether two drafts would do the same, whatever verbs they came from.
bool mean_the_same(const Draft& one, const Draft& other);

}  // namespace hearken::match
