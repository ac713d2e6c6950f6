#pragma once

#include "talk/rehearsal.hpp"

namespace hearken::tools {

/// What the author can do in the game's place. `now` must outlive them.
std::vector<Console::Directive> directives_that_change(Rehearsal& now);
/// Those that only show something.
std::vector<Console::Directive> directives_that_show(Rehearsal& now);

}  // namespace hearken::tools
