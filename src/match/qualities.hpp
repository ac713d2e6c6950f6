#pragma once

#include "match/context.hpp"

namespace hearken::match {

/// What the scene says of a word that is not one of the thing's own.
enum class Bearing {
  agrees,   ///< LARGE, for a big key.
  silent,   ///< GREEN, for a sponge with no colour.
  at_odds,  ///< YELLOW, for a green wire; LOWER, for the upper lever; FAKE, for anything.
};

Bearing bearing_of(const Context& context, const Token& word, const Thing& thing);

/// Whether the thing is in the state; unset if the scene does not say.
std::optional<bool> is_in_state(const Context& context, const Thing& thing, std::string_view trait);

}  // namespace hearken::match
