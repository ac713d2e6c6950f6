#include "scene/scene_data.hpp"

namespace hearken::detail {

SceneData::SceneData(std::shared_ptr<Store> entities, bool is_shared, Outlook outlook)
    : Outlook{std::move(outlook)}, store{std::move(entities)}, shares_store{is_shared} {
  store->viewers().add(this);
}

SceneData::~SceneData() { store->viewers().remove(this); }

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
  // Once the player's own entity has gone, its stand-in must not bring along what it holds.
  if (holder.entity.id == scene::default_self && &holder == &self()) return At::hidden;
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

void SceneData::set_self(std::string id) {
  ++changes_;
  self_id = std::move(id);
}

void SceneData::place(scene::Serial serial, std::optional<At> at) {
  pinned.erase(serial);
  const At* placed = text::lookup(placements, serial);
  if (at == (placed != nullptr ? std::optional{*placed} : std::nullopt)) return;
  ++changes_;
  placements.erase(serial);
  placed_near.erase(serial);
  placed_away.erase(serial);
  if (!at) return;
  placements.emplace(serial, *at);
  if (scene::is_near(*at)) placed_near.emplace(serial, *at);
  if (*at == At::away) placed_away.insert(serial);
  sweep();
}

void SceneData::pin(scene::Serial serial, At at) {
  place(serial, at);
  pinned.insert(serial);
}

/// Others may remove entities from a shared world, so now and then we forget where those were.
void SceneData::sweep() {
  if (placements.size() < 2 * placements_after_sweep + 64) return;
  const auto is_gone = [&](scene::Serial serial) { return store->find(serial) == nullptr; };
  const auto is_stale = [&](const auto& placement) { return is_gone(placement.first); };
  std::erase_if(placements, is_stale);
  std::erase_if(placed_near, is_stale);
  std::erase_if(placed_away, is_gone);
  std::erase_if(pinned, is_gone);
  placements_after_sweep = placements.size();
}

std::size_t SceneData::bytes() const {
  return sizeof(SceneData) + (placements.size() + pinned.size()) * placement_bytes + part_bytes +
         (shares_store ? 0 : store->bytes());
}

}  // namespace hearken::detail
