#pragma once

#include "session/step.hpp"

namespace hearken::session {

/// Mends the small words that give a sentence its shape, which must be right before it can be read: DON T,
/// UNLES, NOOO, HERE U GO. A line that parses as typed is left alone.
pipeline::Changes respell_small_words(const Context& context, Tokens& tokens);

}  // namespace hearken::session
