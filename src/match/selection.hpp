#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <map>
#include "lexicon/grammar.hpp"
#include "match/noun_phrase.hpp"

namespace hearken::match {

/// A longer question would be no help to anyone.
inline constexpr std::size_t most_options = 20;

/// How a slot fared, from best to worst.
enum class Status {
  ok,
  // Understood, but it cannot be done.
  one_at_a_time,
  too_few,
  no_exit,
  cannot_see,
  not_here,
  no_referent,
  // Only in a lenient match.
  missing,
  unknown,
};

/// A slot, in the command that it is being filled for.
struct Use {
  const lexicon::Slot& slot;
  std::string_view action;
  std::optional<Thing> second;  ///< For the preference `inside`.
};

/// The things that a noun phrase comes to in one slot.
struct Selection {
  Status status = Status::ok;
  std::vector<std::vector<Thing>> picks;        ///< Where a pick holds several, the player must say which.
  std::map<std::size_t, std::int64_t> amounts;  ///< How many of a stack, by the place of its pick.
  std::optional<std::int64_t> available;        ///< With too_few, how many there are.
  bool wants_amount = false;                    ///< The player said A FEW.
  int misfits = 0;                              ///< Preferences that the picks do not meet.
};

/// Unset if the slot takes only certain things, and these are not among them.
std::optional<Selection> select(const Context& context, const NounPhrase& phrase, const Use& use);

/// How many of the slot's preferences a thing fails.
int misfits(const Context& context, const Thing& thing, const Use& use);

/// The things in scope that meet every preference, but only the first of any that are alike.
std::vector<Thing> plausible_things(const Context& context, const Use& use);

}  // namespace hearken::match
