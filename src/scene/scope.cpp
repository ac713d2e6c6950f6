#include "scene/scope.hpp"

#include <algorithm>

#include "scene/scene_data.hpp"

namespace hearken::scene {
namespace {

/// A crowded world may have very many scenes, and a scope for each could outweigh the world itself.
constexpr std::size_t most_kept_in_shared_world = 128;

Scope scope_of(const detail::SceneData& scene) {
  const detail::Store& store = *scene.store;
  const Record* self = &scene.self();
  Scope scope;
  scope.self = self;
  scope.near.reserve(1 + scene.placed_near.size() + store.near_everyone().size());
  scope.near.push_back({self, At::here});
  for (const auto& [serial, at] : scene.placed_near) {
    if (const Record* record = store.find(serial); record != nullptr && record != self)
      scope.near.push_back({record, at});
  }
  for (const Serial serial : store.near_everyone()) {
    const Record* record = store.find(serial);
    if (record != self && (scene.placements.empty() || !scene.placements.contains(serial)))
      scope.near.push_back({record, *record->entity.at});
  }
  add_contents_and_sort(scene, scope.near);
  std::erase_if(scope.near,
                [&](const Thing& thing) { return thing.record->is_nameless && thing.record != self; });
  scope.sketches.resize(scope.near.size());
  for (std::size_t at = 0; at < scope.near.size(); ++at) {
    const Terms& terms = scope.near[at].record->terms;
    scope.sketches[at] = terms.sketch();
    scope.supp_words.add(terms.supp_sketch());
  }
  return scope;
}

}  // namespace

void add_contents_and_sort(const detail::SceneData& scene, std::vector<Thing>& things) {
  const Record* self = &scene.self();
  for (std::size_t next = 0; next < things.size(); ++next) {
    const Thing holder = things[next];
    if (holder.record->contents.empty()) continue;
    const At inside = scene.position_inside(*holder.record, holder.at);
    if (inside == At::hidden) continue;
    for (const Serial serial : holder.record->contents) {
      const Record* record = scene.store->find(serial);
      if (record != self && !scene.own_position(*record)) things.push_back({record, inside});
    }
  }
  const auto serial = [](const Thing& thing) { return thing.record->serial; };
  if (!std::ranges::is_sorted(things, {}, serial)) std::ranges::sort(things, {}, serial);
}

const Scope& KeptScope::of(const detail::SceneData& scene, Scope& spare) const {
  const std::uint64_t changes = scene.changes();
  if (changes_.load(std::memory_order_acquire) == changes) return kept_;
  spare = scope_of(scene);
  if (scene.shares_store && spare.near.size() > most_kept_in_shared_world) return spare;
  const std::scoped_lock lock{keeping_};
  if (changes_.load(std::memory_order_relaxed) != changes) {
    kept_ = std::move(spare);
    changes_.store(changes, std::memory_order_release);
  }
  return kept_;
}

}  // namespace hearken::scene
