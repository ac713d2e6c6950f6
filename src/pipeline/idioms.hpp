#pragma once

#include <optional>

#include "pipeline/candidate.hpp"

namespace hearken::pipeline {

// Ways of putting a command that hold for any verb. Each gives the plain command, if the words have its
// shape.

/// GIVE THE LEVER A GOOD PULL, HAVE A SNIFF OF THE JAR.
std::optional<Tokens> without_light_verb(const Context& context, TokenSpan command);

/// WITH THE KNIFE CUT THE ROPE.
std::optional<Tokens> with_front_phrase_last(const Context& context, TokenSpan command);

/// PUT ALL IN THE BOX EXCEPT THE SWORD.
std::optional<Tokens> with_exception_beside_all(const Context& context, TokenSpan command);

/// OPEN THE OVEN TILDA.
std::optional<Tokens> with_last_name_first(const Context& context, TokenSpan command);

}  // namespace hearken::pipeline
