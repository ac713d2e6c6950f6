#pragma once

#include <optional>
#include <string>

#include "pipeline/complaints.hpp"
#include "session/step.hpp"

namespace hearken::session {

// Short ways of typing several commands, or a long one.

/// The line with its first word replaced, if that is an alias.
std::optional<std::string> with_alias_expanded(const Context& context, TokenSpan tokens);

/// The steps that one order stands for: PULL IT TWICE, 3 WEST, 2W1D, PUT THE CUP HERE AND THE PLATE THERE.
Steps unfolded(const Context& context, Step step);

/// A complaint, if the words ask for a command more often than it may be repeated.
std::optional<pipeline::Complaint> too_many_repeats(const Context& context, TokenSpan tokens);

}  // namespace hearken::session
