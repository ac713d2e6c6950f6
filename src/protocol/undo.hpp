#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hearken/scene.hpp"
#include "json/node.hpp"
#include "text/word_map.hpp"

namespace hearken::protocol {

/// Takes back the entities that a bad request had put, at a cost that does not grow with the world.
class Undo {
 public:
  /// Notes how things stand with each entity in the list. Call it before they are added.
  void note(const Scene& scene, const json::Node& entities);
  void roll_back(Scene& scene);

 private:
  struct Entry {
    std::string id;
    std::optional<Entity> entity;
    std::optional<At> placement;
  };

  std::vector<Entry> entries_;
  text::WordSet noted_;
};

}  // namespace hearken::protocol
