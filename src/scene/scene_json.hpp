#pragma once

#include <vector>

#include "hearken/scene.hpp"
#include "json/node.hpp"

// Each throws LoadError.
namespace hearken::scene {

At read_position(const json::Node& node);
Entity read_entity(const json::Node& node);

/// Adds or replaces a list of entities, which may hold one another in any order.
void add_entities(Scene& scene, const json::Node& list, bool is_whole_scene = false);

/// Fills a new scene from the scene format.
void read_scene(Scene& scene, const json::Node& node);

}  // namespace hearken::scene
