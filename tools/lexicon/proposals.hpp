#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "namer.hpp"
#include "prose/wordnet.hpp"
#include "scene_file.hpp"

namespace hearken::tools {

/// New words for the scene's things, by id. None is one that the thing has, or has been offered before.
/// `portable` has the nouns of the things that may be brought in from other scenes, which are no parts.
std::map<std::string, std::vector<Proposal>> propose(const prose::WordNet& wordnet, const Namer& namer,
                                                     const SceneFile& file,
                                                     const std::set<std::string>& portable);

}  // namespace hearken::tools
