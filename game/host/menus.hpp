#pragma once

#include "host/content.hpp"

namespace game {

/// What is worth offering to do with a thing that the player can see.
std::vector<world::Act> acts_for(const world::View& view, const std::string& id);

/// The words for an act, which the parser would read as that act.
std::string words_for(const world::View& view, const world::Act& act);

}  // namespace game
