#include "hearken/hints/snapshot.hpp"

#include <algorithm>
#include <array>

#include "hints/read_snapshot.hpp"
#include "json/document.hpp"
#include "text/word_map.hpp"

namespace hearken::hints {
namespace {

constexpr int snapshot_version = 1;

template <typename Value>
std::string known_id(const json::Node& node, const char* what, const Snapshot::ById<Value>& table) {
  if (node.string().empty() || table.contains(node.string())) return node.string();
  std::vector<std::string_view> known;
  known.reserve(table.size());
  for (const auto& each : table) known.emplace_back(each.first);
  node.fail(json::unknown(what, node.string(), known));
}

template <typename Value>
void read_known_id(const json::Node& parent, const char* key, const char* what,
                   const Snapshot::ById<Value>& table, std::string& id) {
  if (const auto node = parent.find(key)) id = known_id(*node, what, table);
}

/// Adds and removes ids first, so that the parts may name one another in any order.
template <typename Value>
void declare_ids(const json::Node& world, const char* key, Snapshot::ById<Value>& table) {
  for (const auto& [id, node] : world.members(key)) {
    if (node.is_null()) {
      table.erase(id);
      continue;
    }
    std::string name = "the " + id;
    std::ranges::replace(name, '_', ' ');
    table.try_emplace(id, Value{.name = std::move(name)});
  }
}

void read_room(const json::Node& node, const Snapshot& world, Room& room) {
  node.allow_keys({"name", "ways", "light", "visited", "note"});
  node.read("name", room.name);
  node.read("visited", room.visited);
  read_known_id(node, "light", "thing", world.things_by_id, room.light);
  if (node.find("ways")) room.ways.clear();
  for (const json::Node& item : node.items("ways")) {
    item.allow_keys({"direction", "to", "obstacle"});
    Way way{item.at("direction").string(), known_id(item.at("to"), "room", world.rooms)};
    read_known_id(item, "obstacle", "thing", world.things_by_id, way.obstacle);
    room.ways.push_back(std::move(way));
  }
}

void read_thing(const json::Node& node, const Snapshot& world, Thing& thing) {
  constexpr std::array<std::string_view, 4> invitations{"enter", "eat", "wear", "push"};
  node.allow_keys({"name", "rooms", "hidden_by", "key", "locked", "closed", "withheld", "invites", "seen",
                   "examined", "carried", "last_seen", "note"});
  node.read("name", thing.name);
  node.read("locked", thing.locked);
  node.read("closed", thing.closed);
  node.read("withheld", thing.withheld);
  node.read("seen", thing.seen);
  node.read("examined", thing.examined);
  node.read("carried", thing.carried);
  read_known_id(node, "hidden_by", "thing", world.things_by_id, thing.hidden_by);
  read_known_id(node, "key", "thing", world.things_by_id, thing.key);
  read_known_id(node, "last_seen", "room", world.rooms, thing.last_seen);
  if (node.find("rooms")) thing.rooms.clear();
  for (const json::Node& item : node.items("rooms"))
    thing.rooms.push_back(known_id(item, "room", world.rooms));
  if (node.find("invites")) thing.invites.clear();
  for (const json::Node& item : node.items("invites"))
    thing.invites.emplace_back(invitations.at(item.one_of(invitations)));
}

void read_conditions(const json::Node& node, Snapshot& world) {
  if (!node.is_object()) {
    const std::vector<std::string> names = node.strings();
    world.conditions = {names.begin(), names.end()};
    return;
  }
  for (const auto& [name, holds] : node.members()) {
    world.conditions.erase(name);
    if (holds.boolean()) world.conditions.insert(name);
  }
}

}  // namespace

Snapshot detail::read_snapshot(const json::Node& world, Snapshot before) {
  world.allow_version(snapshot_version);
  world.allow_keys({"$schema", "version", "note", "here", "rooms", "things", "holds", "fields"});
  declare_ids(world, "rooms", before.rooms);
  declare_ids(world, "things", before.things_by_id);
  for (const auto& [id, node] : world.members("rooms")) {
    if (!node.is_null()) read_room(node, before, before.rooms.at(id));
  }
  for (const auto& [id, node] : world.members("things")) {
    if (!node.is_null()) read_thing(node, before, before.things_by_id.at(id));
  }
  if (world.find("here") || !before.rooms.contains(before.location))
    before.location = known_id(world.at("here"), "room", before.rooms);
  if (const auto holds = world.find("holds")) read_conditions(*holds, before);
  for (const auto& [name, value] : world.members("fields"))
    before.field_values[name] = value.is_null() ? "" : value.string();
  return before;
}

Snapshot Snapshot::from_json(std::string_view json, std::string_view source, JsonLimits limits) {
  return detail::read_snapshot(json::Document{json, source, limits}.root());
}

Snapshot Snapshot::from_file(const std::filesystem::path& file, JsonLimits limits) {
  return detail::read_snapshot(json::Document::from_file(file, limits).root());
}

void Snapshot::update(std::string_view json, std::string_view source, JsonLimits limits) {
  *this = detail::read_snapshot(json::Document{json, source, limits}.root(), *this);
}

Room Snapshot::room(std::string_view id) const {
  const Room* known = text::lookup(rooms, id);
  Room found = known != nullptr ? *known : Room{};
  found.visited = found.visited || id == location;
  return found;
}

std::optional<Thing> Snapshot::thing(std::string_view id) const {
  // Things that hide one another would otherwise go round for ever.
  constexpr int deepest = 64;
  const Thing* outer = text::lookup(things_by_id, id);
  if (outer == nullptr) return std::nullopt;
  Thing found = *outer;
  for (int depth = 0; depth < deepest && outer != nullptr && outer->rooms.empty() && !outer->carried; ++depth)
    outer = text::lookup(things_by_id, outer->hidden_by);
  if (outer != nullptr) found.rooms = outer->carried ? std::vector{location} : outer->rooms;
  if (found.carried) {
    found.seen = true;
    found.withheld = false;
    found.hidden_by.clear();
    found.last_seen.clear();
  }
  return found;
}

std::vector<std::string> Snapshot::things() const {
  std::vector<std::string> ids;
  ids.reserve(things_by_id.size());
  for (const auto& each : things_by_id) ids.push_back(each.first);
  return ids;
}

}  // namespace hearken::hints
