#include "protocol/facts.hpp"

#include <fmt/format.h>

#include <array>

#include "lexicon/lexicon_data.hpp"
#include "scene/view.hpp"

namespace hearken::protocol {
namespace {

/// A template may repeat it many times over.
std::string read_shown(const json::Node& node) {
  constexpr std::size_t most_bytes = 4096;
  if (node.string().size() > most_bytes)
    node.fail(fmt::format("longer than the limit of {} bytes", most_bytes));
  return node.string();
}

void read_shown(const json::Node& parent, std::string_view key, std::string& value) {
  if (const auto node = parent.find(key)) value = read_shown(*node);
}

template <typename Read>
auto read_by_character(const json::Node& node, Read read) {
  std::map<std::string, decltype(read(node)), std::less<>> values;
  if (!node.is_object()) values.emplace("", read(node));
  if (node.is_object()) {
    for (const auto& [character, value] : node.members()) values.emplace(character, read(value));
  }
  return values;
}

template <typename Values>
typename Values::mapped_type value_for(const Values* values, std::string_view character) {
  const auto* value = values != nullptr ? text::lookup(*values, character) : nullptr;
  if (value == nullptr && values != nullptr) value = text::lookup(*values, "");
  return value != nullptr ? *value : typename Values::mapped_type{};
}

dialogue::Activity read_activity(const json::Node& node) {
  constexpr std::array<std::string_view, 4> names{"idle", "resting", "fighting", "fighting_player"};
  return static_cast<dialogue::Activity>(node.one_of(names));
}

hints::Room read_room(const json::Node& node) {
  node.allow_keys({"name", "ways", "light", "visited"});
  hints::Room room{.name = read_shown(node.at("name"))};
  for (const json::Node& item : node.items("ways")) {
    item.allow_keys({"direction", "to", "obstacle"});
    room.ways.push_back({read_shown(item.at("direction")), item.string("to")});
    item.read("obstacle", room.ways.back().obstacle);
  }
  node.read("light", room.light);
  node.read("visited", room.visited);
  return room;
}

hints::Thing read_thing(const json::Node& node) {
  node.allow_keys({"name", "rooms", "hidden_by", "key", "locked", "closed", "withheld", "invites", "seen",
                   "examined", "carried", "last_seen"});
  hints::Thing thing{.name = read_shown(node.at("name"))};
  node.read("rooms", thing.rooms);
  node.read("hidden_by", thing.hidden_by);
  node.read("key", thing.key);
  node.read("locked", thing.locked);
  node.read("closed", thing.closed);
  node.read("withheld", thing.withheld);
  constexpr std::array<std::string_view, 4> invitations{"enter", "eat", "wear", "push"};
  for (const json::Node& item : node.items("invites"))
    thing.invites.emplace_back(invitations.at(item.one_of(invitations)));
  node.read("seen", thing.seen);
  node.read("examined", thing.examined);
  node.read("carried", thing.carried);
  node.read("last_seen", thing.last_seen);
  return thing;
}

}  // namespace

template <typename Value>
template <typename Read>
void Facts::Table<Value>::merge(const json::Node& parent, std::string_view key, Read read) {
  for (const auto& [name, node] : parent.members(key)) {
    if (const auto old = entries.extract(name)) bytes -= old.mapped().bytes;
    if (node.is_null()) continue;
    const std::size_t size = 2 * sizeof(Entry) + name.size() + json::bytes_of(node);
    entries.emplace(name, Entry{read(node), size});
    bytes += size;
  }
}

template <typename Value>
const Value* Facts::Table<Value>::find(std::string_view name) const {
  const Entry* entry = text::lookup(entries, name);
  return entry != nullptr ? &entry->value : nullptr;
}

void Facts::update(const json::Node& node) {
  check(node);
  merge(node);
}

void Facts::merge(const json::Node& node) {
  node.allow_keys({"replace", "player", "conditions", "fields", "references", "separator", "activities",
                   "carried", "here", "rooms", "things"});
  if (const auto replace = node.find("replace"); replace && replace->boolean()) *this = {};
  read_shown(node, "player", player_);
  conditions_.merge(node, "conditions", [](const json::Node& value) {
    return read_by_character(value, [](const json::Node& each) { return each.boolean(); });
  });
  fields_.merge(node, "fields", [](const json::Node& value) {
    return read_by_character(value, [](const json::Node& each) { return read_shown(each); });
  });
  references_.merge(node, "references", [](const json::Node& value) { return value.string(); });
  read_shown(node, "separator", separator_);
  activities_.merge(node, "activities", read_activity);
  carried_.merge(node, "carried", [](const json::Node& value) { return value.integer(0); });
  read_shown(node, "here", here_);
  rooms_.merge(node, "rooms", read_room);
  things_.merge(node, "things", read_thing);
}

std::size_t Facts::bytes() const {
  return player_.size() + separator_.size() + here_.size() + conditions_.bytes + fields_.bytes +
         references_.bytes + activities_.bytes + carried_.bytes + rooms_.bytes + things_.bytes;
}

dialogue::Host Facts::host(const ScriptNames& names, const Scene* scene, std::vector<Effect>& effects) const {
  using dialogue::Call;
  dialogue::Host host{.player_name = player_};
  if (scene != nullptr) host.player_id = scene->self();
  for (const std::string& name : names.conditions)
    host.conditions[name] = [this, name](const Call& call) { return holds(name, call); };
  for (const std::string& name : names.effects)
    host.effects[name] = [&effects, name](const Call& call) {
      effects.push_back({name, call.argument, call.character});
    };
  for (const std::string& name : names.fields)
    host.fields[name] = [this, name](const Call& call) {
      return value_for(fields_.find(name), call.character);
    };
  host.reference = [this](std::string_view id) { return reference(id); };
  host.activity = [this](std::string_view id) {
    const dialogue::Activity* activity = activities_.find(id);
    return activity != nullptr ? *activity : dialogue::Activity::idle;
  };
  host.carried = [this, scene] { return carried(scene); };
  return host;
}

bool Facts::holds(const std::string& name, const dialogue::Call& call) const {
  const auto* exact = call.argument.empty() ? nullptr : conditions_.find(name + ' ' + call.argument);
  return value_for(exact != nullptr ? exact : conditions_.find(name), call.character);
}

std::string Facts::reference(std::string_view id) const {
  if (const std::string* given = references_.find(id)) return *given;
  return std::string{separator_.empty() ? id : id.substr(0, id.find(separator_))};
}

std::vector<dialogue::Stack> Facts::carried(const Scene* scene) const {
  std::vector<dialogue::Stack> stacks;
  if (scene != nullptr) {
    const scene::View view{detail::Access::data(*scene)};
    for (const scene::Thing& thing : view.near()) {
      if (view.is_carried(thing) && carried_.find(thing.id()) == nullptr)
        stacks.push_back({thing.id(), thing.record->entity.count});
    }
  }
  for (const auto& [id, count] : carried_.entries) stacks.push_back({id, count.value});
  return stacks;
}

hints::Room Facts::room(std::string_view id) const {
  const hints::Room* room = rooms_.find(id);
  return room != nullptr ? *room : hints::Room{};
}

std::optional<hints::Thing> Facts::thing(std::string_view id) const {
  const hints::Thing* thing = things_.find(id);
  return thing != nullptr ? std::optional{*thing} : std::nullopt;
}

std::vector<std::string> Facts::things() const {
  std::vector<std::string> ids;
  ids.reserve(things_.entries.size());
  for (const auto& entry : things_.entries) ids.push_back(entry.first);
  return ids;
}

bool Facts::holds(std::string_view condition) const { return value_for(conditions_.find(condition), ""); }

std::map<std::string, std::string> Facts::fields() const {
  std::map<std::string, std::string> values;
  for (const auto& [name, entry] : fields_.entries) values[name] = value_for(&entry.value, "");
  return values;
}

}  // namespace hearken::protocol
