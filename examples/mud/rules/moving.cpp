#include <algorithm>
#include <utility>

#include "rules/actions.hpp"

namespace mud {
namespace {

/// Past this, a room lists a number instead of names.
constexpr std::size_t most_players_listed = 12;

void add_line(std::string& lines, const std::string& line) {
  if (!line.empty()) lines.append(lines.empty() ? "" : "\n").append(line);
}

/// "a pie and a rat tail (x3)".
std::string tally(const world::View& view, const std::vector<std::string>& names) {
  std::vector<std::string> items;
  world::Ids listed;
  for (const std::string& name : names) {
    if (!listed.insert(name).second) continue;
    const auto count = std::ranges::count(names, name);
    items.push_back(
        count == 1 ? name : view.text("here.several", {{"noun", name}, {"count", std::to_string(count)}}));
  }
  return view.list(items);
}

std::string things_here(const Realm& realm, const Player& player) {
  const world::View view = realm.things.view();
  std::string lines;
  std::vector<std::string> loose;
  for (const std::string& id : realm.things.contents(player.room)) {
    if (realm.player(id) != nullptr || view.is(id, "scenery")) continue;
    if (view.portable(id)) {
      loose.push_back(view.a(id));
    } else if (const auto foes = realm.fighting(id); !foes.empty()) {
      const bool is_mine = player.foe == id;
      add_line(lines,
               realm.text("here.fighting", {{"noun", view.the(id)}, {"foe", is_mine ? "" : foes[0]->name}}));
    } else {
      add_line(lines, view.own_text(id, "present"));
    }
  }
  if (!loose.empty()) add_line(lines, realm.text("contents.room", {{"list", tally(view, loose)}}));
  return lines;
}

std::string players_here(const Realm& realm, const Player& player) {
  std::vector<Player*> others = realm.players_in(player.room);
  std::erase(others, &player);
  if (others.size() > most_players_listed)
    return realm.text("here.crowd", {{"count", std::to_string(others.size())}});
  std::string lines;
  for (const Player* other : others) {
    add_line(lines, realm.text("here.player", {{"name", other->name},
                                               {"resting", other->resting ? "yes" : ""},
                                               {"foe", other->foe.empty() ? "" : realm.the(other->foe)}}));
  }
  return lines;
}

const world::Way* way_to(const world::Room& from, const std::string& to) {
  const auto way = std::ranges::find(from.ways, to, [](const world::Way& each) { return each.exit.to; });
  return way != from.ways.end() ? &*way : nullptr;
}

/// Tells the parser what is in scope now: one room, and the doors that it shares with others.
void update_scene(const Realm& realm, Player& player, const std::string& from) {
  const auto& rooms = realm.content.atlas.rooms;
  const auto place = [&](const std::string& room, std::optional<hearken::At> at) {
    player.scene.place(room, at);
    for (const world::Way& way : rooms.at(room).ways) {
      if (!way.exit.door.empty()) player.scene.place(way.exit.door, at);
    }
  };
  if (!from.empty()) place(from, std::nullopt);
  place(player.room, hearken::At::here);

  const world::Room& room = rooms.at(player.room);
  std::vector<hearken::Exit> exits;
  exits.reserve(room.ways.size());
  for (const world::Way& way : room.ways)
    exits.push_back({way.exit.direction, way.exit.words, way.exit.door});
  player.scene.set_exits(std::move(exits));
  const world::Way* back = way_to(room, from);
  player.scene.set_back(back != nullptr ? back->exit.direction : "");
  player.scene.set_text(room.prose);
}

void walk_way(Realm& realm, Player& player, const world::Way* way) {
  if (!player.foe.empty()) return realm.refuse(player, "go.fighting");
  if (player.resting) return realm.refuse(player, "resting");
  if (way == nullptr) return realm.refuse(player, "go.nowhere");
  if (realm.is(way->exit.door, "closed")) handle(realm, player, {.action = "open", .noun = {way->exit.door}});
  if (!realm.is(way->exit.door, "closed")) take_way(realm, player, *way, "go");
}

void go(Realm& realm, Player& player, const Command& command) {
  const world::View view = realm.things.view(player.self);
  const bool leaves = command.direction == "out" || command.action == "exit";
  const auto& ways = view.room().ways;
  walk_way(realm, player, leaves && ways.size() == 1 ? &ways.front() : view.way(command.direction));
}

/// ENTER DOOR, CLIMB CHUTE.
void go_through(Realm& realm, Player& player, const Command& command) {
  if (command.noun.empty()) return go(realm, player, command);
  const std::string& id = command.noun.front();
  const std::string& label = realm.things.atlas().things.at(id).entity.label;
  for (const world::Way& way : realm.content.atlas.rooms.at(player.room).ways) {
    if (way.exit.door == id || std::ranges::count(way.exit.words, label) > 0)
      return walk_way(realm, player, &way);
  }
  realm.refuse(player, "go.no_way", {{"noun", realm.the(id)}});
}

void look(Realm& realm, Player& player, const Command& command) {
  if (command.direction.empty()) return show_room(realm, player);
  handle(realm, player, command);
  const world::View view = realm.things.view(player.self);
  const world::Way* way = view.way(command.direction);
  if (way == nullptr || !view.obstacle(*way).empty()) return;
  std::vector<std::string> seen;
  for (const std::string& id : realm.things.contents(way->exit.to)) {
    const bool is_alive = view.is(id, "person") || view.is(id, "creature");
    if (is_alive && seen.size() < most_players_listed) seen.push_back(view.a(id));
  }
  if (!seen.empty()) realm.tell(player, Type::info, "look.who", {{"list", tally(view, seen)}});
}

void follow(Realm& realm, Player& player, const Command& /*command*/) { realm.refuse(player, "follow"); }

}  // namespace

void show_room(Realm& realm, Player& player) {
  const world::View view = realm.things.view(player.self);
  std::vector<std::string> ways;
  ways.reserve(view.room().ways.size());
  for (const world::Way& way : view.room().ways) {
    const bool shut = !view.obstacle(way).empty();
    ways.push_back(view.text("here.way", {{"direction", way.exit.direction}, {"shut", shut ? "yes" : ""}}));
  }
  std::string lines = view.own_text(player.room, "description");
  add_line(lines, realm.text("here.ways", {{"list", view.list(ways)}}));
  add_line(lines, things_here(realm, player));
  add_line(lines, players_here(realm, player));
  send(player, {Type::room, view.room().title});
  send(player, {Type::info, lines});
}

void enter_room(Realm& realm, Player& player, const std::string& room) {
  player.self.came_from = std::exchange(player.room, room);
  player.self.visited.insert(room);
  player.foe.clear();
  realm.things.move(player.id(), room);
  update_scene(realm, player, player.self.came_from);
  end_conversation(player);
  show_room(realm, player);
  record(realm, player, {hearken::dialogue::Deed::Kind::visit, room});
}

void take_way(Realm& realm, Player& player, const world::Way& way, const std::string& manner) {
  const world::Way* back = way_to(realm.content.atlas.rooms.at(way.exit.to), player.room);
  const std::string whence = back != nullptr ? "from." + back->exit.direction : "from.nowhere";
  realm.narrate(player, Type::info, manner + ".leave", {{"direction", way.exit.direction}});
  enter_room(realm, player, way.exit.to);
  realm.narrate(player, Type::info, "go.arrive", {{"from", realm.things.view().text(whence)}});
}

Actions moving_actions() {
  return {{"go", go},
          {"enter", go_through},
          {"exit", go_through},
          {"climb", go_through},
          {"approach", go_through},
          {"follow", follow},
          {"look", look}};
}

}  // namespace mud
