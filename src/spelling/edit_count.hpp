#pragma once

#include <string_view>

namespace hearken::spelling {

/// The fewest insertions, deletions, substitutions and swaps of neighbours that turn one into the other.
int edit_count(std::string_view from, std::string_view to);

}  // namespace hearken::spelling
