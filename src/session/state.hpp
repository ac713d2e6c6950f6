#pragma once

#include <string>

#include "json/node.hpp"
#include "session/memory.hpp"

namespace hearken::session {

std::string write_state(const Memory& memory);

/// State may have been in a player's hands. What they could not type in this scene, or were not shown, is
/// left out. Throws LoadError.
Memory read_state(const json::Node& state, const detail::LexiconData& lexicon, const scene::View& view);

}  // namespace hearken::session
