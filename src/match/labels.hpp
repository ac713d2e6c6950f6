#pragma once

#include <string>

#include "hearken/result.hpp"
#include "match/selection.hpp"

// Names things and ways in words that would parse back to them.
namespace hearken::match {

/// Its label with its article: "the brass key", "Pia".
std::string plain_label(const Context& context, const Thing& thing);

/// The same, with whatever more it takes to mean this thing alone in that role: "the north door".
std::string distinct_label(const Context& context, const Thing& thing, const Use& use);

std::string place_label(const Context& context, std::string_view id);

/// Where a command goes: its place, or else its direction or exit.
std::string way_label(const Context& context, const Command& command);

/// "30 gold coins", but "30 gold".
std::string counted_label(const Context& context, const Thing& thing, std::int64_t amount);

}  // namespace hearken::match
