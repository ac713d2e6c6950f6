#pragma once

#include "hearken/scene.hpp"
#include "world/state.hpp"

namespace world {

/// Keeps one player's hearken::Scene in step with the world.
class Viewpoint {
 public:
  explicit Viewpoint(const Atlas& atlas) : scene_{atlas.lexicon} {}

  /// `recent` is what the player has just read, so that its words are known too.
  void update(const View& view, std::string recent);

  hearken::Scene& scene() { return scene_; }
  const hearken::Scene& scene() const { return scene_; }

 private:
  void show(const View& view, const std::string& id, bool lit);
  void show_ways(const View& view);

  hearken::Scene scene_;
  State shown_;  // What the scene has been told, so that only changes are indexed again.
};

}  // namespace world
