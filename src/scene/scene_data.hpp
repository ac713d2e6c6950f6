#pragma once

#include <map>
#include <memory>
#include <optional>
#include <unordered_map>

#include "hearken/scene.hpp"
#include "scene/scope.hpp"
#include "scene/store.hpp"
#include "scene/topics.hpp"

namespace hearken::scene {

struct KnownExit {
  Exit exit;
  Terms terms;
};

struct KnownPlace {
  Place place;
  Terms terms;
};

/// All that is one scene's own.
struct Outlook {
  std::unordered_map<Serial, At> placements;
  /// The placements again, so that finding the scope never visits what is away, nor that what is hidden.
  std::map<Serial, At> placed_near;
  Serials placed_away;
  /// Placed not by the host, but by the removal of their holder. Moving one frees it.
  Serials pinned;
  std::size_t placements_after_sweep = 0;

  std::string self_id{default_self};
  std::optional<std::vector<KnownExit>> exits;
  std::vector<KnownPlace> places;
  std::string back;
  Topics topics;
  std::vector<std::string> sets;
  std::string text;
  text::WordSet prose;  ///< The words of the text.
  /// Of the exits, places, topics, sets and text.
  std::size_t part_bytes = 0;
};

}  // namespace hearken::scene

namespace hearken::detail {

/// What stands behind a Scene. It is one of its store's viewers for as long as it lasts.
struct SceneData : scene::Outlook {
  /// What one placement takes, in the map and in a set.
  static constexpr std::size_t placement_bytes = 96;

  SceneData(std::shared_ptr<Store> entities, bool is_shared, Outlook outlook = {});
  SceneData(const SceneData&) = delete;
  SceneData& operator=(const SceneData&) = delete;
  ~SceneData();

  const scene::Record& self() const;
  /// Where the scene or the entity itself says that it is; unset if it follows its holder.
  std::optional<At> own_position(const scene::Record& record) const;
  At position(const scene::Record& record) const;
  /// Where something is that follows this holder.
  At position_inside(const scene::Record& holder, At holder_at) const;

  /// How often it or its store has changed in a way that could change the scope. It is never 0.
  std::uint64_t changes() const { return changes_ + store->changes(); }

  void set_self(std::string id);
  void place(scene::Serial serial, std::optional<At> at);
  void pin(scene::Serial serial, At at);
  /// An estimate of its memory, with its store's unless that is shared.
  std::size_t bytes() const;

  std::shared_ptr<Store> store;
  bool shares_store = false;
  scene::KeptScope scope;

 private:
  void sweep();

  std::uint64_t changes_ = 1;
};

}  // namespace hearken::detail
