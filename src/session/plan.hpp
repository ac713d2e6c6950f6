#pragma once

#include "sentence/clause.hpp"
#include "session/step.hpp"

namespace hearken::session {

/// What a sentence finally asks for, in the order meant. There is always at least one step: a sentence with
/// no order in it is a step as it stands. In conversation, what follows a full stop may be for the partner.
Steps plan(const Context& context, sentence::Sentence sentence, bool is_talking);

}  // namespace hearken::session
