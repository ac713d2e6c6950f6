#pragma once

#include <span>
#include <string>

#include "match/draft.hpp"

// Puts things and commands into words that would parse back to them.
namespace hearken::match {

/// Its label with its article: "the brass key", "Pia".
std::string plain_label(const Context& context, const Thing& thing);

/// The same, with whatever more it takes to mean this thing alone in that role: "the north door".
std::string distinct_label(const Context& context, const Thing& thing, const Use& use);

std::string place_label(const Context& context, std::string_view id);

/// Where a command goes: its place, or else its direction or exit.
std::string way_label(const Context& context, const Command& command);

/// "a, b and c".
std::string list_of(std::span<const std::string> items, std::string_view conjunction);

/// The command in standard words, with full labels.
std::string understood(const Context& context, const Draft& draft);

/// As much of the command as leads up to a slot in question, in the player's own verb: "put the apple in".
std::string command_so_far(const Context& context, const Draft& draft, const Slot& slot);

}  // namespace hearken::match
