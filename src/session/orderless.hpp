#pragma once

#include <optional>
#include "session/clauses.hpp"

namespace hearken::session {

// The step that a sentence comes to if it has no order in it.

/// HERE'S YOUR LETTER, HOB.
std::optional<Step> offering_in(const Context& context, const sentence::Sentence& clauses);

/// SURE, GO AHEAD.
std::optional<Step> assent_in(const Context& context, TokenSpan line);

/// With no order left, the last question that a command would answer; or else the line as it stands.
Step only_step(const Context& context, const sentence::Sentence& clauses, bool has_withdrawn);

}  // namespace hearken::session
