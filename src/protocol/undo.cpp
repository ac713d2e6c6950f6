#include "protocol/undo.hpp"

#include "lexicon/lexicon_data.hpp"
#include "scene/scene_data.hpp"

namespace hearken::protocol {

void Undo::note(const Scene& scene, const json::Node& entities) {
  const detail::SceneData& data = detail::Access::data(scene);
  for (const json::Node& node : entities.items()) {
    if (!node.is_object() || !node.find("id")) continue;
    const std::string id = node.at("id").string();
    if (!noted_.insert(id).second) continue;
    Entry& entry = entries_.emplace_back(Entry{id, {}, {}});
    if (const scene::Record* record = data.store->find(id)) {
      entry.entity = record->entity;
      if (const At* placed = text::lookup(data.placements, record->serial)) entry.placement = *placed;
    }
  }
}

void Undo::roll_back(Scene& scene) {
  detail::Store& store = *detail::Access::data(scene).store;
  // First with no holders, since the old arrangement may make a cycle with half of the new one.
  for (const Entry& entry : entries_) {
    if (!entry.entity) continue;
    Entity loose = *entry.entity;
    loose.in.clear();
    store.put(std::move(loose));
  }
  for (const Entry& entry : entries_) {
    if (!entry.entity) scene.remove(entry.id);
  }
  for (const Entry& entry : entries_) {
    if (!entry.entity) continue;
    store.put(*entry.entity);
    scene.place(entry.id, entry.placement);
  }
}

}  // namespace hearken::protocol
