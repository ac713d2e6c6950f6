#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "scene/record.hpp"

namespace hearken::detail {
struct SceneData;
}

namespace hearken::scene {

/// An entity that the player knows of, and where it is.
struct Thing {
  const Record* record = nullptr;
  At at = At::here;

  const std::string& id() const { return record->entity.id; }
  bool is(std::string_view trait) const { return record->is(trait); }
  bool operator==(const Thing& other) const { return record == other.record; }
};

/// What is in scope or obscured.
struct Scope {
  std::vector<Thing> near;       ///< In scene order.
  std::vector<Sketch> sketches;  ///< Of each of those, side by side, so that a search reads little else.
  Sketch supp_words;             ///< Of them all.
  const Record* self = nullptr;
};

/// Adds whatever is in the things, however deep, and follows its holder into view. Leaves all in scene order.
void add_contents_and_sort(const detail::SceneData& scene, std::vector<Thing>& things);

/// A scene's scope, kept until the scene or its world changes. Threads may share it while neither does.
class KeptScope {
 public:
  /// `spare` is filled and returned if the scope is too large to keep.
  const Scope& of(const detail::SceneData& scene, Scope& spare) const;

 private:
  mutable std::mutex keeping_;
  mutable std::atomic<std::uint64_t> changes_{0};  ///< How many there had been, when it was worked out.
  mutable Scope kept_;
};

}  // namespace hearken::scene
