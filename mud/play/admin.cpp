#include "play/actions.hpp"

// None of these asks who is calling: only an admin's scene has their grammar lines.

namespace mud {
namespace {

void teleport(Realm& realm, Player& player, const Command& command) {
  const Player* other = realm.player_called(as_name(command.text));
  const std::string room = other != nullptr ? other->room() : choice_of(command);
  if (!realm.content.rooms.contains(room)) {
    std::vector<std::string> rooms;
    rooms.reserve(realm.content.rooms.size());
    for (const auto& [id, each] : realm.content.rooms) rooms.push_back(id);
    return realm.refuse(player, "teleport.unknown", {{"list", list_of(rooms)}});
  }
  realm.narrate(*player.body, Type::info, "teleport.leave");
  enter_room(realm, player, room);
  realm.narrate(*player.body, Type::info, "teleport.arrive");
}

void conjure(Realm& realm, Player& player, const Command& command) {
  constexpr int conjured_stack = 100;
  const std::string kind = choice_of(command);
  if (!realm.content.can_make(kind)) {
    std::vector<std::string> kinds;
    for (const auto& [id, each] : realm.content.kinds) {
      if (realm.content.can_make(id)) kinds.push_back(id);
    }
    return realm.refuse(player, "conjure.unknown", {{"list", list_of(kinds)}});
  }
  const int count = realm.content.kinds.at(kind).traits.contains("stack") ? conjured_stack : 1;
  const Thing& thing = realm.things.make({.kind_id = kind, .holder = player.room(), .count = count});
  realm.narrate(*player.body, Type::info, "conjure", {{"noun", thing.a()}});
}

void banish(Realm& realm, Player& player, const Command& command) {
  Player* other = realm.player_called(as_name(command.text));
  if (other == nullptr) return realm.refuse(player, "banish.unknown");
  realm.tell(player, Type::system, "banish", {{"target", other->name}});
  realm.tell(*other, Type::system, "banish.target");
  other->leaving = true;
}

void announce(Realm& realm, Player& /*player*/, const Command& command) {
  const Message notice{Type::system, realm.text("announce", {{"text", command.text}})};
  for (const auto& [name, each] : realm.players) send(*each, notice);
}

}  // namespace

Actions admin_actions() {
  return {{"teleport", teleport}, {"conjure", conjure}, {"banish", banish}, {"announce", announce}};
}

}  // namespace mud
