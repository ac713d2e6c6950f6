#pragma once

#include <span>
#include <string>

#include "match/draft.hpp"
#include "match/labels.hpp"

// Puts commands into words that would parse back to them.
namespace hearken::match {

/// "a, b and c".
std::string list_of(std::span<const std::string> items, std::string_view conjunction);

/// The command in standard words, with full labels.
std::string understood(const Context& context, const Draft& draft);

/// As much of the command as leads up to a slot in question, in the player's own verb: "put the apple in".
std::string command_so_far(const Context& context, const Draft& draft, const Slot& slot);

}  // namespace hearken::match
