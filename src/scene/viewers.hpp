#pragma once

#include <mutex>
#include <unordered_set>

namespace hearken::detail {
struct SceneData;
}

namespace hearken::scene {

/// The scenes that look at one store. They may come and go on any thread. A copy of the store has none.
class Viewers {
 public:
  Viewers() = default;
  Viewers(const Viewers& /*other*/) {}
  Viewers& operator=(const Viewers&) = delete;
  ~Viewers() = default;

  void add(detail::SceneData* scene) {
    const std::scoped_lock lock{mutex_};
    scenes_.insert(scene);
  }
  void remove(detail::SceneData* scene) {
    const std::scoped_lock lock{mutex_};
    scenes_.erase(scene);
  }
  template <typename Visit>
  void each(Visit visit) {
    const std::scoped_lock lock{mutex_};
    for (detail::SceneData* scene : scenes_) visit(*scene);
  }

 private:
  std::mutex mutex_;
  std::unordered_set<detail::SceneData*> scenes_;
};

}  // namespace hearken::scene
