#include "world/atlas.hpp"

#include <nlohmann/json.hpp>
#include <ranges>

#include "hearken/load_error.hpp"

namespace world {
namespace {

using nlohmann::json;
using Strings = std::vector<std::string>;

Strings split(const std::string& text) {
  Strings parts;
  for (const auto part : std::views::split(text, '|')) parts.emplace_back(part.begin(), part.end());
  return parts;
}

/// A list may be written as "one|two".
Strings list_at(const json& node, const char* key) {
  return node.contains(key) ? split(node.at(key).get<std::string>()) : Strings{};
}

const json& part(const json& node, const char* key) {
  static const json none = json::object();
  return node.contains(key) ? node.at(key) : none;
}

/// Files the text of a room or thing under its id, and returns all of it.
std::string read_text(const std::string& id, const json& says, json& messages) {
  std::string prose;
  for (const auto& entry : says.items()) {
    for (const std::string& key : split(entry.key())) messages[(id + ".").append(key)] = entry.value();
    prose.append(entry.value().get<std::string>()).append("\n");
  }
  return prose;
}

Thing read_thing(const std::string& id, const json& node, json& messages) {
  Thing thing;
  thing.entity = {.id = id,
                  .label = node.at("label").get<std::string>(),
                  .name = list_at(node, "name"),
                  .adj = list_at(node, "adj"),
                  .supp = list_at(node, "supp"),
                  .is = list_at(node, "is"),
                  .count = node.value("count", 1)};
  if (node.value("proper", false)) thing.entity.article = "";
  thing.start = node.value("in", "");
  thing.rooms = list_at(node, "rooms");
  thing.key = node.value("key", "");
  thing.price = node.value("price", 0);
  thing.mentions = list_at(node, "mentions");
  thing.prose = read_text(id, node.at("says"), messages);
  return thing;
}

/// A stack can be split into as many piles as it has members. They wait out of play.
void add_piles(const Thing& stack, ById<Thing>& things) {
  for (int number = 2; number <= stack.entity.count; ++number) {
    Thing pile = stack;
    pile.entity.id.append("#").append(std::to_string(number));
    pile.start.clear();
    things[pile.entity.id] = pile;
  }
}

/// Scenery is written in short: "label|other name|other name": "description".
Thing read_scenery(const std::string& room, const std::string& words, const json& text, json& messages) {
  const Strings names = split(words);
  Thing thing;
  thing.entity = {.id = room + "/" + names.front(),
                  .label = names.front(),
                  .name = {names.begin() + 1, names.end()},
                  .is = {"scenery", "backdrop"}};
  thing.rooms = {room};
  thing.prose = read_text(thing.entity.id, text.is_string() ? json{{"examine", text}} : text, messages);
  return thing;
}

Room read_room(const std::string& id, const json& node, json& messages) {
  Room room;
  room.id = id;
  room.title = node.at("title").get<std::string>();
  room.name = node.at("name").get<std::string>();
  room.dark = node.value("dark", false);
  room.outdoors = node.value("outdoors", false);
  for (const auto& entry : part(node, "exits").items()) {
    const json& way = entry.value();
    room.ways.push_back(
        {{entry.key(), list_at(way, "words"), way.value("door", ""), way.at("to").get<std::string>()},
         way.value("barred_by", "")});
  }
  room.prose = read_text(id, node.at("says"), messages);
  return room;
}

}  // namespace

void Atlas::add(std::string_view text, const std::string& source) {
  std::string place;
  try {
    const json file = json::parse(text);
    if (file.value("version", 1) != 1) throw hearken::LoadError{source, "version", "only version 1 is known"};
    json layer = part(file, "lexicon");
    json& all_text = layer["messages"] = part(file, "messages");
    for (const auto& entry : part(file, "rooms").items()) {
      place = "rooms." + entry.key();
      rooms[entry.key()] = read_room(entry.key(), entry.value(), all_text);
      for (const auto& scenery : part(entry.value(), "scenery").items()) {
        const Thing thing = read_scenery(entry.key(), scenery.key(), scenery.value(), all_text);
        things[thing.entity.id] = thing;
      }
    }
    for (const auto& entry : part(file, "things").items()) {
      place = "things." + entry.key();
      things[entry.key()] = read_thing(entry.key(), entry.value(), all_text);
      add_piles(things.at(entry.key()), things);
    }
    place.clear();
    for (const auto& entry : part(file, "points").items()) points[entry.key()] = entry.value().get<int>();
    for (const auto& entry : part(file, "lists").items()) lists[entry.key()] = entry.value().get<Strings>();
    for (const auto& entry : all_text.items()) messages.insert(entry.key());
    lexicon = lexicon.with_json(layer.dump(), source);
    for (auto& [id, thing] : things) {
      const hearken::Entity& entity = thing.entity;
      thing.the = entity.article ? entity.label : lexicon.message("the", {{"label", entity.label}}).text;
    }
  } catch (const json::exception& error) {
    throw hearken::LoadError{source, place, error.what()};
  }
}

void Atlas::check() const {
  const auto expect = [](const auto& among, const std::string& id, const std::string& user) {
    if (!id.empty() && !among.contains(id))
      throw hearken::LoadError{"content", user, "nothing is called " + id};
  };
  for (const auto& [id, room] : rooms) {
    for (const Way& way : room.ways) {
      expect(rooms, way.exit.to, id);
      expect(things, way.exit.door, id);
      expect(things, way.barred_by, id);
    }
  }
  for (const auto& [id, thing] : things) {
    if (!rooms.contains(thing.start)) expect(things, thing.start, id);
    expect(things, thing.key, id);
    expect(messages, kind_of(id) + ".examine", id);
    for (const std::string& room : thing.rooms) expect(rooms, room, id);
    for (const std::string& other : thing.mentions) expect(things, other, id);
  }
}

}  // namespace world
