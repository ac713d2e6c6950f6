#pragma once

#include <vector>

#include "match/names.hpp"

namespace hearken::match {

/// The things in scope that an English word or compound, which the scene lacks, comes nearest to naming: the
/// sofa for COUCH, or the broadsword for SWORD.
std::vector<Named> things_otherwise_named(const Context& context, TokenSpan words);

}  // namespace hearken::match
