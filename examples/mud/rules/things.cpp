#include "rules/things.hpp"

#include <algorithm>

namespace mud {
namespace {

/// Two such stacks can be added without overflow.
constexpr int largest_stack = 1'000'000'000;

}  // namespace

Things::Things(world::Atlas atlas)
    : atlas_{std::move(atlas)}, state_{starting_state(atlas_)}, entities_{atlas_.lexicon} {
  // A room is an entity that holds its contents, so that one Scene::place brings them all into scope.
  for (const auto& [id, room] : atlas_.rooms)
    entities_.put({.id = id, .label = room.title, .is = {"nameless"}});
  for (const auto& [id, thing] : atlas_.things) {
    if (!thing.start.empty() || !thing.rooms.empty()) publish(id);
  }
}

void Things::publish(const std::string& id) {
  const world::ThingState& now = state_.at(id);
  world::Thing& thing = atlas_.things.at(id);
  if (state_.contains(now.holder) && !records_.contains(now.holder)) publish(now.holder);
  Record& record = records_[id];
  if (record.serial == 0) record.serial = ++serial_;
  record.changed = now_;
  if (now.traits.contains("gold")) thing.the = view().a(id);

  const auto body = scenes_.find(now.holder);
  hearken::Scene* carrier = body != scenes_.end() ? body->second : nullptr;
  hearken::Entity entity = thing.entity;
  entity.is.assign(now.traits.begin(), now.traits.end());
  entity.count = now.count;
  entity.priority = now.traits.contains("backdrop") ? -1 : 0;
  if (now.traits.contains("concealed")) entity.at = hearken::At::hidden;
  // With no holder it is hidden until a scene places it: a door by both its rooms, and a purse by its owner.
  if (carrier == nullptr) entity.in = thing.rooms.size() == 1 ? thing.rooms.front() : now.holder;
  entities_.put(std::move(entity));

  if (record.carrier != nullptr) record.carrier->place(id, std::nullopt);
  if (carrier != nullptr)
    carrier->place(id, now.traits.contains("worn") ? hearken::At::worn : hearken::At::held);
  record.carrier = carrier;
}

void Things::settle(const std::string& id) {
  const auto found = state_.find(id);
  if (found == state_.end()) return;
  world::ThingState& now = found->second;
  if (now.holder.empty() && atlas_.things.at(id).rooms.empty()) return destroy(id);
  if (now.traits.contains("gold")) {
    for (const std::string& other : of_kind(world::kind_of(id), now.holder)) {
      if (other == id) continue;
      now.count = std::min(now.count + state_.at(other).count, largest_stack);
      destroy(other);
    }
  }
  publish(id);
}

std::string Things::copy_kind(const std::string& kind, const std::string& holder, int count) {
  std::string id = kind + '#' + std::to_string(++serial_);
  atlas_.things.emplace(id, atlas_.things.at(kind)).first->second.entity.id = id;
  state_[id] = {holder, state_.at(kind).traits, count};
  if (view().is(holder, "hiding_place")) state_[id].traits.insert("concealed");
  return id;
}

std::string Things::make(const std::string& kind, const std::string& holder, int count) {
  std::string id = copy_kind(kind, holder, count);
  settle(id);
  return id;
}

std::string Things::make_body(const std::string& name, const std::string& room, hearken::Scene& scene) {
  std::string id = copy_kind("player", room, 1);
  world::Thing& body = atlas_.things.at(id);
  body.entity.label = body.the = name;
  publish(id);
  scenes_[id] = &scene;
  return id;
}

void Things::destroy(
    std::string id) {  // NOLINT(performance-unnecessary-value-param): it may be the key erased
  for (const std::string& inner : view().contents(id)) destroy(inner);
  entities_.remove(id);
  records_.erase(id);
  scenes_.erase(id);
  state_.erase(id);
  atlas_.things.erase(id);
}

std::string Things::split(const std::string& id, int count) {
  world::ThingState& stack = state_.at(id);
  if (count >= stack.count) return id;
  stack.count -= count;
  std::string part = copy_kind(world::kind_of(id), stack.holder, count);
  publish(id);
  publish(part);
  return part;
}

void Things::move(const std::string& id, const std::string& holder) {
  world::ThingState& moved = state_.at(id);
  moved.holder = holder;
  moved.traits.erase("worn");
  settle(id);
}

void Things::reset(const std::string& id) {
  const std::vector<std::string>& traits = atlas_.things.at(id).entity.is;
  state_.at(id).traits = {traits.begin(), traits.end()};
  publish(id);
}

world::Output Things::perform(world::Player& who, const world::Act& act) {
  world::Output output;
  world::Turn turn{atlas_, state_, who, {}, output};
  turn.perform(act);
  for (const std::string& id : turn.touched()) settle(id);
  // The part of a stack that went nowhere rejoins the rest.
  if (turn.is(act.noun, "gold")) settle(act.noun);
  who.tried.clear();
  return output;
}

std::vector<std::string> Things::contents(const std::string& holder) const {
  std::map<long, std::string> by_age;
  for (const std::string& id : view().contents(holder)) by_age.emplace(records_.at(id).serial, id);
  std::vector<std::string> ids;
  ids.reserve(by_age.size());
  for (auto& [serial, id] : by_age) ids.push_back(std::move(id));
  return ids;
}

std::vector<std::string> Things::of_kind(const std::string& kind, const std::string& holder) const {
  const std::string prefix = kind + '#';
  std::vector<std::string> ids;
  for (auto each = state_.lower_bound(prefix); each != state_.end() && each->first.starts_with(prefix);
       ++each) {
    if (each->second.holder == holder) ids.push_back(each->first);
  }
  return ids;
}

}  // namespace mud
