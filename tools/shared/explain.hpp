#pragma once

#include <ostream>

#include "hearken/trace.hpp"

namespace hearken::tools {

/// Prints each stage's tokens, the grammar lines tried, and each candidate's score.
void explain(std::ostream& out, const Trace& trace);

}  // namespace hearken::tools
