#pragma once

#include "hearken/session.hpp"
#include "session/memory.hpp"

namespace hearken::session {

/// Ways to finish the last word of the context's line, by what the grammar allows there.
Completions completions_for(const Context& context);

}  // namespace hearken::session
