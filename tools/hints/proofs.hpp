#pragma once

#include "hints/model.hpp"

namespace hearken::tools {

/// Prints every rung of every puzzle, and of every thing with hints of its own. Each is worked out in a world
/// made ready for it, which takes only names and fields from `model`.
void print_proofs(const nlohmann::json& book, const Model& model);

}  // namespace hearken::tools
