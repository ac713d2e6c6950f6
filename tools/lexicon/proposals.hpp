#pragma once

#include <map>
#include <string>
#include <vector>

#include "namer.hpp"
#include "prose/wordnet.hpp"
#include "scene_file.hpp"

namespace hearken::tools {

/// New words for the scene's things, by id. None is one that the thing has, or has been offered before.
std::map<std::string, std::vector<Proposal>> propose(const prose::WordNet& wordnet, const Namer& namer,
                                                     const SceneFile& file);

}  // namespace hearken::tools
