#pragma once

#include <string>

#include "hearken/review.hpp"

namespace hearken::tools {

/// A character's states and the rules that lead between them, in Graphviz's language.
std::string graph_of_states(const Review& script, const std::string& character);

}  // namespace hearken::tools
