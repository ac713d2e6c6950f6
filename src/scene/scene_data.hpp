#pragma once

#include <map>
#include <memory>
#include <optional>
#include <unordered_map>

#include "hearken/scene.hpp"
#include "scene/store.hpp"

namespace hearken::scene {

struct KnownExit {
  Exit exit;
  Terms terms;
};

struct KnownPlace {
  Place place;
  Terms terms;
};

}  // namespace hearken::scene

namespace hearken::detail {

/// What stands behind a Scene.
struct SceneData {
  const scene::Record& self() const;
  /// Where the scene or the entity itself says that it is; unset if it follows its holder.
  std::optional<At> own_position(const scene::Record& record) const;
  At position(const scene::Record& record) const;
  /// Where something is that follows this holder.
  At position_inside(const scene::Record& holder, At holder_at) const;

  std::shared_ptr<Store> store;
  bool shares_store = false;
  std::unordered_map<scene::Serial, At> placements;
  /// The placements again, so that finding the scope never visits what is away, nor that what is hidden.
  std::map<scene::Serial, At> placed_near;
  scene::Serials placed_away;
  std::size_t placements_after_sweep = 0;

  std::string self_id{scene::default_self};
  std::optional<std::vector<scene::KnownExit>> exits;
  std::vector<scene::KnownPlace> places;
  std::string back;
  std::vector<Topic> topics;
  std::vector<std::string> sets;
  text::WordSet prose;
};

}  // namespace hearken::detail
