#include "play/actions.hpp"

namespace mud {
namespace {

const hearken::Exit* exit_to(const Room& from, const std::string& to) {
  const auto exit = std::ranges::find(from.exits, to, &hearken::Exit::to);
  return exit != from.exits.end() ? &*exit : nullptr;
}

/// Tells the parser what is in scope now: one room, and the doors that it shares with others.
void update_scene(const Realm& realm, Player& player) {
  const auto& rooms = realm.content.rooms;
  const auto place = [&](const std::string& room, std::optional<hearken::At> at) {
    player.scene.place(room, at);
    for (const hearken::Exit& exit : rooms.at(room).exits) {
      if (!exit.door.empty()) player.scene.place(exit.door, at);
    }
  };
  place(player.came_from, std::nullopt);
  place(player.room(), hearken::At::here);

  const Room& room = rooms.at(player.room());
  std::vector<hearken::Exit> exits = room.exits;
  for (hearken::Exit& exit : exits) exit.to.clear();  // The scene lists no places.
  player.scene.set_exits(std::move(exits));
  const hearken::Exit* back = exit_to(room, player.came_from);
  player.scene.set_back(back != nullptr ? back->direction : "");
  player.scene.set_text(room.prose);
}

bool is_free_to_go(const Realm& realm, Player& player) {
  const bool is_fighting = realm.foe_of(*player.body) != nullptr;
  if (!is_fighting && !player.body->is("resting")) return true;
  realm.refuse(player, is_fighting ? "go.fighting" : "resting");
  return false;
}

void lead_through(Realm& realm, Player& player, const hearken::Exit& exit) {
  const std::string from = player.room();
  take_exit(realm, player, exit, "go");
  for (Player* other : realm.players_in(from)) {
    if (other->leader != player.name || other->room() != from || !is_free_to_go(realm, *other)) continue;
    realm.tell(*other, Type::info, "follow.go", {{"target", player.name}, {"direction", exit.direction}});
    lead_through(realm, *other, exit);
  }
}

void walk(Realm& realm, Player& player, const hearken::Exit* exit) {
  if (!is_free_to_go(realm, player)) return;
  if (exit == nullptr) return realm.refuse(player, "go.nowhere");
  if (is_shut(realm, *exit)) open_up(realm, player, realm.things.at(exit->door));
  if (!is_shut(realm, *exit) && exit->to != player.room()) lead_through(realm, player, *exit);
}

void go(Realm& realm, Player& player, const Command& command) {
  const bool leaves = command.direction == "out" || command.action == "exit";
  const auto& exits = realm.content.rooms.at(player.room()).exits;
  walk(realm, player,
       leaves && exits.size() == 1 ? &exits.front() : exit_toward(realm, player, command.direction));
}

/// ENTER DOOR, CLIMB CHUTE.
void go_through(Realm& realm, Player& player, const Command& command) {
  const Thing* way = noun_of(realm, command);
  if (way == nullptr) return go(realm, player, command);
  for (const hearken::Exit& exit : realm.content.rooms.at(player.room()).exits) {
    if (exit.door == way->id || std::ranges::count(exit.words, way->label()) > 0)
      return walk(realm, player, &exit);
  }
  realm.refuse(player, "go.no_way", {{"noun", way->the()}});
}

void recall(Realm& realm, Player& player, const Command& /*command*/) {
  const int cost = realm.rules.recall_energy;
  if (!is_free_to_go(realm, player)) return;
  if (player.room() == realm.content.start.room) return realm.refuse(player, "recall.already");
  if (player.sheet->energy < cost)
    return realm.refuse(player, "lacks.energy", {{"cost", std::to_string(cost)}});
  player.sheet.edit().energy -= cost;
  realm.narrate(*player.body, Type::info, "recall.leave");
  enter_room(realm, player, realm.content.start.room);
  realm.narrate(*player.body, Type::info, "recall.arrive");
}

}  // namespace

const hearken::Exit* exit_toward(const Realm& realm, const Player& player, const std::string& direction) {
  const auto& exits = realm.content.rooms.at(player.room()).exits;
  const auto exit = std::ranges::find(exits, direction, &hearken::Exit::direction);
  return exit != exits.end() ? &*exit : nullptr;
}

bool is_shut(const Realm& realm, const hearken::Exit& exit) {
  return !exit.door.empty() && realm.things.at(exit.door).is("closed");
}

void enter_room(Realm& realm, Player& player, const std::string& room) {
  disengage(realm, *player.body);
  player.came_from = player.room();
  realm.things.move(*player.body, room);
  if (!player.sheet->visited.contains(room)) player.sheet.edit().visited.insert(room);
  if (!player.talk->talking_to().empty()) player.talk.edit().end_conversation();
  update_scene(realm, player);
  show_room(realm, player);
  record(realm, player, {Deed::Kind::visit, room});
}

void take_exit(Realm& realm, Player& player, const hearken::Exit& exit, const std::string& manner) {
  const hearken::Exit* back = exit_to(realm.content.rooms.at(exit.to), player.room());
  realm.narrate(*player.body, Type::info, manner + ".leave", {{"direction", exit.direction}});
  enter_room(realm, player, exit.to);
  const std::string whence = back != nullptr ? back->direction : "nowhere";
  realm.narrate(*player.body, Type::info, "go.arrive",
                {{"from", realm.phrase("from." + whence)}, {"direction", whence}});
}

Actions moving_actions() {
  return {{"go", go},
          {"enter", go_through},
          {"exit", go_through},
          {"climb", go_through},
          {"approach", go_through},
          {"recall", recall}};
}

}  // namespace mud
