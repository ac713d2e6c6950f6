#include "realm/things.hpp"

#include "realm/player.hpp"

namespace mud {
namespace {

/// Two such stacks can be added without overflow.
constexpr int largest_stack = 1'000'000'000;
/// A seller never runs out. This is the most that the parser lets one command ask for.
constexpr int wares_on_show = 99;

}  // namespace

Things::Things(const Content& content, Store* store)
    : content_{content},
      store_{store},
      entities_{content.lexicon},
      counters_{store != nullptr ? store->counters() : Counters{}},
      saved_counters_{counters_} {
  // A room is an entity that holds its contents, so that one Scene::place brings them all into scope.
  for (const auto& [id, room] : content.rooms)
    entities_.put({.id = id, .label = room.title, .is = {"nameless"}});
  for (const auto& [id, kind] : content.kinds) {
    if (kind.is_fixture()) add_fixture(kind);
  }
  for (const auto& [id, room] : content.rooms) load_contents(id);
}

void Things::add_fixture(const Kind& kind) {
  if (things_.contains(kind.id)) return;
  const std::string holder = kind.places.size() == 1 ? kind.places.front() : "";
  if (content_.kinds.contains(holder)) add_fixture(content_.kinds.at(holder));
  ThingState state{.id = kind.id, .kind_id = kind.id, .holder = holder, .state = kind.state};
  if (const auto saved = store_ != nullptr ? store_->thing(kind.id) : std::nullopt) {
    state.state = saved->state;
    state.expires = saved->expires;
  }
  const Thing& fixture = insert(std::move(state));
  kind.creature ? outfit(fixture) : load_contents(kind.id);
}

void Things::load_contents(const std::string& holder) {
  if (store_ == nullptr) return;
  for (ThingState& state : store_->things_in(holder)) {
    // A row whose kind has gone from the data is left for the day that it comes back.
    if (state.serial == 0 || (!content_.can_make(state.kind_id) && state.kind_id != corpse_kind)) continue;
    stored_.insert(state.id);
    load_contents(insert(std::move(state)).id);
  }
}

const Thing* Things::find(std::string_view id) const {
  const auto found = things_.find(id);
  return found != things_.end() ? &found->second : nullptr;
}

ThingList Things::all_in(const std::string& holder) const {
  ThingList list;
  if (const auto found = by_holder_.find(holder); found != by_holder_.end()) {
    for (const auto& [order, thing] : found->second) list.push_back(thing);
  }
  return list;
}

ThingList Things::contents(const std::string& holder) const {
  ThingList list = all_in(holder);
  std::erase_if(list, [](const Thing* each) {
    return each->state.contains("concealed") || each->state.contains("ware");
  });
  return list;
}

ThingList Things::contents(const std::string& holder, std::string_view trait) const {
  ThingList list = all_in(holder);
  std::erase_if(list, [&](const Thing* each) { return !each->is(trait); });
  return list;
}

const Thing* Things::held(const std::string& holder, std::string_view kind) const {
  const ThingList list = contents(holder);
  const auto found = std::ranges::find(list, kind, &Thing::kind_id);
  return found != list.end() ? *found : nullptr;
}

int Things::load(const std::string& holder) const {
  int count = 0;
  for (const Thing* each : contents(holder)) {
    if (each->is_portable() && !each->is("stack")) count += 1 + load(each->id);
  }
  return count;
}

bool Things::is_within(const Thing& thing, const std::string& outer) const {
  const Thing* each = &thing;
  while (each != nullptr && each->id != outer) each = find(each->holder);
  return each != nullptr;
}

Thing& Things::edit(const Thing& thing) {
  changed_.insert(thing.id);
  return things_.at(thing.id);
}

Thing& Things::insert(ThingState state, Player* player) {
  const std::string id = state.id;
  const Kind& kind = content_.kinds.at(state.kind_id);
  Thing& thing = things_[id] = {std::move(state), &kind, player, ++order_};
  by_holder_[thing.holder][thing.order] = &thing;
  publish(thing);
  if (!kind.creature) return thing;
  for (const std::string& ware : kind.creature->sells) {
    const std::string ware_id = std::string{id}.append("/").append(ware);
    if (!things_.contains(ware_id))
      insert({.id = ware_id, .kind_id = ware, .holder = id, .state = {"ware"}, .count = wares_on_show});
  }
  return thing;
}

ThingState Things::numbered(ThingState start) {
  start.serial = ++counters_.serial;
  start.id = start.kind_id + '#' + std::to_string(start.serial);
  changed_.insert(start.id);
  return start;
}

const Thing& Things::make(ThingState start) {
  const Ids& usual = content_.kinds.at(start.kind_id).state;
  start.state.insert(usual.begin(), usual.end());
  if (const Thing* holder = find(start.holder); holder != nullptr && holder->is("hiding_place"))
    start.state.insert("concealed");
  Thing& thing = insert(numbered(std::move(start)));
  settle(thing);
  if (thing.kind->creature) outfit(thing);
  return thing;
}

void Things::outfit(const Thing& creature) {
  for (const std::string& id : creature.kind->creature->uses) {
    const Kind& kind = content_.kinds.at(id);
    const char* hand = kind.weapon && contents(creature.id, "main_hand").empty() ? "main_hand" : "off_hand";
    make({.kind_id = id, .holder = creature.id, .state = {kind.weapon || kind.shield > 0 ? hand : "worn"}});
  }
  for (const auto& [id, count] : creature.kind->creature->carries) {
    const int each = content_.kinds.at(id).traits.contains("stack") ? count : 1;
    for (int made = 0; made < count; made += each)
      make({.kind_id = id, .holder = creature.id, .count = each});
  }
}

void Things::make_body(Player& player, const std::string& room) {
  player.body = &insert(numbered({.kind_id = player_kind, .holder = room, .name = player.name}), &player);
  outfit(*player.body);
}

void Things::load_body(Player& player, const std::string& id) {
  ThingState state =
      store_->thing(id).value_or(ThingState{.id = id, .kind_id = player_kind, .name = player.name});
  if (!content_.rooms.contains(state.holder)) state.holder = content_.start.room;
  stored_.insert(id);
  player.body = &insert(std::move(state), &player);
  load_contents(id);
}

void Things::unload(const Thing& thing) {
  for (const Thing* inner : all_in(thing.id)) unload(*inner);
  const std::string id = thing.id;
  entities_.remove(id);
  by_holder_.at(thing.holder).erase(thing.order);
  by_holder_.erase(id);
  things_.erase(id);
  if (!changed_.contains(id)) stored_.erase(id);
}

void Things::destroy(const Thing& thing) {
  touch_all(thing);
  unload(thing);
}

const Thing& Things::split(const Thing& thing, int count) {
  if (count >= thing.count) return at(thing.id);
  edit(thing).count -= count;
  publish(thing);
  return insert(numbered({.kind_id = thing.kind_id, .holder = thing.holder, .count = count}));
}

void Things::move(const Thing& thing, const std::string& holder) {
  Thing& moved = edit(thing);
  by_holder_.at(moved.holder).erase(moved.order);
  by_holder_[holder][moved.order] = &moved;
  if (thing.player != nullptr) {
    moved.holder = holder;
    return entities_.move(moved.id, holder);
  }
  if (thing.is_equipped()) {
    for (const char* trait : {"worn", "main_hand", "off_hand"}) moved.state.erase(trait);
    if (Player* owner = at(moved.holder).player) owner->scene.place(moved.id, std::nullopt);
  }
  moved.holder = holder;
  moved.state.erase("concealed");
  moved.spawner.clear();
  touch_all(moved);
  settle(moved);
}

/// Merges stacks, and starts or stops the countdown of litter.
void Things::settle(Thing& thing) {
  if (thing.is("stack")) {
    for (const Thing* other : all_in(thing.holder)) {
      if (other == &thing || other->kind != thing.kind || other->state != thing.state) continue;
      if (thing.count + other->count > largest_stack) continue;
      thing.count += other->count;
      destroy(*other);
    }
  }
  const Thing* holder = find(thing.holder);
  const bool lies_about = holder == nullptr || (holder->kind->is_fixture() && !holder->is("creature"));
  const bool is_litter = lies_about && thing.is_portable() && thing.spawner.empty();
  thing.expires = is_litter ? now() + content_.rules.litter_ticks : 0;
  publish(thing);
}

void Things::set(const Thing& thing, const std::string& trait, bool has) {
  Ids& state = edit(thing).state;
  state.erase(trait);
  if (has) state.insert(trait);
  publish(thing);
}

void Things::set_wounds(const Thing& thing, int wounds) {
  if (std::max(wounds, 0) != thing.wounds) edit(thing).wounds = std::max(wounds, 0);
}

void Things::expire_in(const Thing& thing, int ticks) { edit(thing).expires = now() + ticks; }

void Things::reset(const Thing& thing) {
  Thing& fixture = edit(thing);
  fixture.state = thing.kind->state;
  fixture.expires = 0;
  publish(thing);
}

void Things::publish(const Thing& thing) {
  const Thing* holder = find(thing.holder);
  Player* owner = holder != nullptr ? holder->player : nullptr;
  hearken::Entity entity = thing.kind->entity;
  entity.id = thing.id;
  entity.label = thing.label();
  entity.in = thing.holder;  // With none it is hidden until a scene places it, as each room does its doors.
  entity.count = thing.count;
  entity.is.assign(thing.kind->traits.begin(), thing.kind->traits.end());
  entity.is.insert(entity.is.end(), thing.state.begin(), thing.state.end());
  // Nobody else can name what is inside a closed body.
  if (thing.player != nullptr) entity.is.emplace_back("closed");
  if (thing.is("ware")) {
    entity.is.emplace_back("unlisted");
    entity.priority = -1;
  } else if (thing.is("concealed") || (holder != nullptr && holder->is("creature") && owner == nullptr)) {
    entity.at = hearken::At::hidden;
  }
  // CORPSE means the newest.
  if (thing.kind_id == corpse_kind) entity.priority = static_cast<int>(thing.order % largest_stack);
  entities_.put(std::move(entity));
  if (owner != nullptr)
    owner->scene.place(thing.id, thing.is_equipped() ? std::optional{hearken::At::worn} : std::nullopt);
}

void Things::touch_all(const Thing& thing) {
  changed_.insert(thing.id);
  for (const Thing* inner : all_in(thing.id)) touch_all(*inner);
}

/// A guest's things end with the guest. Wares, and what a fixed creature has, are made afresh at each start.
bool Things::is_kept(const Thing& thing) const {
  if (thing.player != nullptr) return thing.player->registered;
  const Thing* holder = find(thing.holder);
  if (holder == nullptr) return true;
  return !thing.is("ware") && !(holder->is("creature") && holder->kind->is_fixture()) && is_kept(*holder);
}

void Things::collect(Changes& changes) {
  for (const std::string& id : std::exchange(changed_, {})) {
    if (const Thing* thing = find(id); thing != nullptr && is_kept(*thing)) {
      changes.things.push_back(static_cast<const ThingState&>(*thing));
      stored_.insert(id);
    } else if (stored_.erase(id) > 0) {
      changes.gone.push_back(id);
    }
  }
  if (counters_.now != saved_counters_.now || (counters_ != saved_counters_ && !changes.empty()))
    changes.counters = saved_counters_ = counters_;
}

}  // namespace mud
