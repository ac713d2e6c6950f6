#include "hints/model.hpp"

#include <algorithm>

#include "json/document.hpp"
#include "shared/facts_file.hpp"

namespace hearken::tools {
namespace {

/// Null means the same as absent, but value() would not take it so.
void drop_nulls(nlohmann::json& value) {
  nlohmann::json kept = nlohmann::json::object();
  kept.merge_patch(value);
  value = std::move(kept);
}

std::string name_from(std::string id) {
  std::ranges::replace(id, '_', ' ');
  return "the " + id;
}

}  // namespace

Words strings_at(const nlohmann::json& object, const char* key) {
  const nlohmann::json list = object.value(key, nlohmann::json{});
  return list.is_null() ? Words{} : list.get<Words>();
}

Model::Model(Json facts) : facts_(std::move(facts)) {
  drop_nulls(facts_);
  for (const char* table : {"rooms", "things"}) facts_.emplace(table, Json::object());
}

Model Model::for_book(const Json& book, const Words& things) {
  Json facts{{"here", "room"}, {"rooms", {{"room", {{"name", "this place"}, {"visited", true}}}}}};
  for (const std::string& id : things)
    facts["things"][id] = {{"name", name_from(id)}, {"rooms", Words{"room"}}, {"seen", true}};
  for (const Json& puzzle : book.value("puzzles", Json{})) {
    for (const std::string& prize : strings_at(puzzle, "gives")) {
      if (prize != puzzle.value("at", "")) facts["things"][prize]["withheld"] = true;
    }
  }
  return Model{std::move(facts)};
}

Words Model::ids(const char* table) const {
  Words found;
  for (const auto& each : facts_.at(table).items()) found.push_back(each.key());
  return found;
}

std::string Model::name_of(const std::string& thing) const {
  return facts_.at("things").value(thing, Json::object()).value("name", name_from(thing));
}

std::string Model::place_of(const std::string& thing) const {
  const Words rooms = strings_at(facts_.at("things").value(thing, Json::object()), "rooms");
  return facts_.at("rooms").at(rooms.empty() ? facts_.value("here", "") : rooms.front()).at("name");
}

void Model::look_around() {
  const std::string here = facts_.at("here");
  const bool is_dark = !facts_["rooms"][here].value("light", "").empty();
  for (Json& thing : facts_["things"]) {
    if (thing.value("carried", false)) thing["rooms"] = Words{here};
    if (is_dark) continue;
    if (thing.value("last_seen", "") == here) thing.erase("last_seen");
    if (std::ranges::count(strings_at(thing, "rooms"), here) == 0 || !thing.value("hidden_by", "").empty())
      continue;
    thing["seen"] = true;
    if (!thing.value("carried", false)) thing["last_seen"] = here;
  }
}

void Model::clear_ways_of(const std::string& obstacle) {
  for (Json& room : facts_["rooms"]) {
    if (!room.contains("ways")) continue;
    for (Json& way : room["ways"]) {
      if (way.contains("obstacle") && way["obstacle"] == obstacle) way.erase("obstacle");
    }
  }
}

void Model::go(const std::string& room) {
  facts_["rooms"][facts_.value("here", "")]["visited"] = true;
  facts_["rooms"][room]["visited"] = true;
  facts_["here"] = room;
  look_around();
}

void Model::see(const std::string& thing) { facts_["things"][thing]["seen"] = true; }

void Model::examine(const std::string& thing) {
  see(thing);
  facts_["things"][thing]["examined"] = true;
}

void Model::take(const std::string& thing) {
  Json& taken = facts_["things"][thing];
  taken.merge_patch({{"carried", true},
                     {"seen", true},
                     {"hidden_by", nullptr},
                     {"withheld", nullptr},
                     {"last_seen", nullptr}});
  taken["rooms"] = Json::array({facts_.at("here")});
}

void Model::drop(const std::string& thing) {
  take(thing);
  facts_["things"][thing].merge_patch({{"carried", nullptr}, {"last_seen", facts_.at("here")}});
}

void Model::unlock(const std::string& thing) {
  facts_["things"][thing].erase("locked");
  if (!facts_["things"][thing].value("closed", false)) open(thing);
}

void Model::open(const std::string& thing) {
  facts_["things"][thing].merge_patch({{"locked", nullptr}, {"closed", nullptr}});
  clear_ways_of(thing);
  search(thing);
}

void Model::search(const std::string& thing) {
  see(thing);
  for (Json& other : facts_["things"]) {
    if (other.value("hidden_by", "") == thing) other.merge_patch({{"hidden_by", nullptr}, {"seen", true}});
  }
}

void Model::light(const std::string& thing) {
  take(thing);
  for (Json& room : facts_["rooms"]) {
    if (room.value("light", "") == thing) room.erase("light");
  }
  look_around();
}

void Model::solve(const Json& puzzle) {
  set_condition(puzzle.at("solved"), true);
  const std::string at = puzzle.at("at");
  Words won = strings_at(puzzle, "gives");
  won.push_back(at);
  for (const std::string& id : won) {
    if (!facts_["things"].contains(id)) continue;
    const Json& thing = facts_["things"][id];
    if (id != at && (thing.value("withheld", false) || strings_at(thing, "rooms").empty())) take(id);
    if (thing.value("locked", false) || thing.value("closed", false)) open(id);
    clear_ways_of(id);
  }
}

void Model::change(const std::string& patch) {
  Json changed = facts_;
  const json::Document document{patch, ""};
  document.root().members();
  changed.merge_patch(document.root().value());
  const json::Node node{changed, "", ""};
  check_facts(node);
  node.at("here");
  *this = Model{std::move(changed)};
}

}  // namespace hearken::tools
