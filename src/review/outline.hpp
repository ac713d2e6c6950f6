#pragma once

#include "dialogue/content.hpp"
#include "hearken/review.hpp"

namespace hearken::review {

/// Fills in the names and the states. The findings must be there already.
void outline(const dialogue::detail::Content& content, Review& review);

}  // namespace hearken::review
