#pragma once

#include <string>

#include "pipeline/interpret.hpp"
#include "session/step.hpp"

namespace hearken::session {

enum class Audience { game, person, either };

/// Whether a line is a command or speech. `line` is all that remains of it, and `outcome` what the stages
/// made of its first step. `partner` is empty outside a conversation.
Audience audience_of(const Context& context, const Lexicon& lexicon, TokenSpan line, const Step& step,
                     const pipeline::Outcome& outcome, const std::string& partner);

}  // namespace hearken::session
