// An edit's changes to entities.
#include "scene/edit.hpp"

#include <algorithm>

#include "hearken/load_error.hpp"
#include "text/unicode.hpp"

namespace hearken::scene {

const Entity* Edit::find(std::string_view id) const {
  if (!removed_.empty() && removed_.contains(id)) return nullptr;
  if (const std::size_t* number = text::lookup(numbers_, id)) return &entries_[*number].entity();
  if (starts_afresh_ && !scene_.shares_store) {
    static const Entity player = default_player();
    return id == default_self ? &player : nullptr;
  }
  const Record* record = scene_.store->find(id);
  return record != nullptr ? &record->entity : nullptr;
}

const Entity& Edit::existing(std::string_view id, std::string place) const {
  const Entity* entity = find(id);
  if (entity == nullptr) throw LoadError{"scene", std::move(place), no_such_entity(id)};
  return *entity;
}

Edit::Entry& Edit::entry_for(const std::string& id) {
  const auto [number, is_new] = numbers_.try_emplace(id, entries_.size());
  return is_new ? entries_.emplace_back() : entries_[number->second];
}

Edit::Entry& Edit::stage(Entity entity) {
  Record prepared = scene_.store->prepare(std::move(entity));
  if (prepared.has_words()) {
    budget_.spend(sizeof(Record) + prepared.bytes() + detail::SceneData::placement_bytes +
                  prepared.terms.all().size() * detail::Store::index_entry_bytes);
  } else if (const Entity& old = scene_.store->find(prepared.entity.id)->entity;
             old.is != prepared.entity.is) {
    budget_.spend(prepared.bytes());
  }
  Entry& entry = entry_for(prepared.entity.id);
  entry.prepared = std::make_unique<Record>(std::move(prepared));
  return entry;
}

void Edit::keep(const Record& record, std::optional<At> at) {
  Entry& entry = entry_for(record.entity.id);
  entry.kept = &record;
  entry.is_placed = true;
  entry.at = at || !record.entity.in.empty() ? at : At::here;
}

void Edit::put(Entity entity) {
  const Entity* old = find(entity.id);
  const bool keeps_holder = old != nullptr && old->in == entity.in;
  const bool is_listed_afresh = starts_afresh_ && !touches(entity.id);
  std::optional<At> at = std::exchange(entity.at, keeps_holder ? old->at : std::nullopt);
  const bool stays = !at && keeps_holder && !is_listed_afresh;
  if (!at && entity.in.empty()) at = At::here;
  Entry& entry = stage(std::move(entity));
  if (stays) return;
  entry.is_placed = true;
  entry.at = at;
}

void Edit::check_holder(std::string_view id) const {
  scene_.store->check_holder(existing(id), [this](std::string_view other) { return find(other); });
}

void Edit::set_traits(std::string_view id, const std::vector<std::pair<std::string, bool>>& traits) {
  Entity entity = existing(id);
  std::map<std::string, bool> wanted;
  for (const auto& [trait, has] : traits) wanted[text::fold(text::trim(trait))] = has;
  std::erase_if(entity.is, [&](const std::string& trait) { return wanted.contains(trait); });
  for (const auto& [trait, has] : wanted) {
    if (has) entity.is.push_back(trait);
  }
  stage(std::move(entity));
}

bool Edit::has_placement(std::string_view id) const {
  if (const std::size_t* number = text::lookup(numbers_, id);
      number != nullptr && entries_[*number].is_placed)
    return entries_[*number].at.has_value();
  const Record* record = scene_.store->find(id);
  return !starts_afresh_ && record != nullptr && scene_.placements.contains(record->serial) &&
         !scene_.pinned.contains(record->serial);
}

void Edit::move(std::string_view id, std::string_view holder) {
  Entity entity = existing(id);
  entity.in = holder;
  entity.at.reset();
  const bool stays = holder.empty() && has_placement(id);
  Entry& entry = stage(std::move(entity));
  entry.is_moved = true;
  if (stays) return;
  entry.is_placed = true;
  entry.at = holder.empty() ? std::optional{At::here} : std::nullopt;
}

void Edit::remove(std::string_view id) {
  if (id == default_self) throw LoadError{"scene", "", "every scene has this entity"};
  existing(id);
  removed_.insert(removed_in_order_.emplace_back(id));
}

void Edit::place(std::string_view id, std::optional<At> at) {
  existing(id);
  if (at && !has_placement(id)) budget_.spend(detail::SceneData::placement_bytes);
  placed_.emplace_back(id, at);
}

void Edit::apply() {
  apply_entities();
  apply_parts();
  detail::Store& store = *scene_.store;
  for (const std::string& id : removed_in_order_) {
    const Serial serial = store.find(id)->serial;
    store.remove(id);
    scene_.place(serial, std::nullopt);
  }
  for (const auto& [id, at] : placed_) scene_.place(store.find(id)->serial, at);
}

void Edit::apply_entities() {
  detail::Store& store = *scene_.store;
  const bool is_whole_store = starts_afresh_ && !scene_.shares_store;
  if (is_whole_store && !touches(default_self)) store.put(default_player());

  std::vector<Serial> serials;
  serials.reserve(entries_.size());
  Serial last = 0;
  for (Entry& entry : entries_) {
    const bool takes_its_turn = is_whole_store && entry.entity().id != default_self;
    Serial serial = entry.prepared ? store.install(std::move(*entry.prepared)) : entry.kept->serial;
    if (takes_its_turn) last = serial = serial < last ? store.renumber(serial) : serial;
    serials.push_back(serial);
  }
  for (std::size_t at = 0; at < serials.size(); ++at) {
    const Entry& entry = entries_[at];
    store.attach(serials[at]);
    if (entry.is_moved) store.unpin(serials[at]);
    if (entry.is_placed || starts_afresh_) scene_.place(serials[at], entry.at);
  }
  if (starts_afresh_) drop_all_but(std::move(serials));
}

void Edit::drop_all_but(std::vector<Serial> kept) {
  detail::Store& store = *scene_.store;
  if (!scene_.shares_store && store.size() > kept.size() + (touches(default_self) ? 0 : 1)) {
    for (const Entity* entity : store.entities()) {
      if (!touches(entity->id)) store.remove(entity->id);
    }
  }
  std::ranges::sort(kept);
  std::vector<Serial> unplaced;
  for (const auto& [serial, at] : scene_.placements) {
    if (!std::ranges::binary_search(kept, serial)) unplaced.push_back(serial);
  }
  for (const Serial serial : unplaced) scene_.place(serial, std::nullopt);
}

}  // namespace hearken::scene
