#include "scene/scene_data.hpp"

namespace hearken::detail {

const scene::Record& SceneData::self() const {
  const scene::Record* record = store->find(self_id);
  return record != nullptr ? *record : *store->find(scene::default_self);
}

std::optional<At> SceneData::own_position(const scene::Record& record) const {
  const At* placed = text::lookup(placements, record.serial);
  return placed != nullptr ? *placed : record.entity.at;
}

At SceneData::position_inside(const scene::Record& holder, At holder_at) const {
  if (holder.entity.id == self_id) return At::held;
  if (holder.hides_contents()) return At::hidden;
  return scene::in_scope(holder_at) ? At::here : holder_at;
}

At SceneData::position(const scene::Record& record) const {
  const scene::Record* player = &self();
  std::vector<const scene::Record*> holders;
  const scene::Record* outermost = &record;
  while (outermost != player && !own_position(*outermost) && outermost->holder != 0) {
    outermost = holders.emplace_back(store->find(outermost->holder));
  }
  At at = outermost == player ? At::here : own_position(*outermost).value_or(At::hidden);
  for (; !holders.empty(); holders.pop_back()) at = position_inside(*holders.back(), at);
  return at;
}

}  // namespace hearken::detail
