#pragma once

#include <ostream>

#include "hearken/trace.hpp"

namespace hearken::tools {

/// Prints each stage's tokens, the grammar lines tried, each candidate's score, and the rules of dialogue.
void explain(std::ostream& out, const Trace& trace);

}  // namespace hearken::tools
