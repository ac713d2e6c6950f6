#pragma once

#include <string>
#include <vector>

#include "namer.hpp"
#include "prose/wordnet.hpp"
#include "scene_file.hpp"

namespace hearken::tools {

/// The things that a scene's text says are there, and that it has no entity for.
std::vector<Draft> draft_things(const prose::WordNet& wordnet, const Namer& namer, const SceneFile& file);

}  // namespace hearken::tools
