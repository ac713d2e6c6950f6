#pragma once

#include <vector>

#include "dialogue/content.hpp"
#include "hearken/audit.hpp"

namespace hearken::review {

/// The rules, states and quests that no play can reach. Whatever lies with the game is taken to be possible:
/// its own conditions, what the player carries, moods, standing and skills.
std::vector<Audit::Finding> find_unreachable(const dialogue::detail::Content& content);

}  // namespace hearken::review
