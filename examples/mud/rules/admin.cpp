#include <algorithm>
#include <cctype>

#include "rules/actions.hpp"

// None of these asks who is calling: only an admin's scene has their grammar lines.

namespace mud {
namespace {

std::string as_id(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char each) { return std::tolower(each); });
  return text;
}

void teleport(Realm& realm, Player& player, const Command& command) {
  const Player* other = player_called(realm, as_name(command.text));
  const std::string room = other != nullptr ? other->room : as_id(command.text);
  if (!realm.content.atlas.rooms.contains(room)) {
    std::vector<std::string> rooms;
    rooms.reserve(realm.content.atlas.rooms.size());
    for (const auto& [id, each] : realm.content.atlas.rooms) rooms.push_back(id);
    return realm.refuse(player, "teleport.unknown", {{"list", realm.things.view().list(rooms)}});
  }
  realm.narrate(player, Type::info, "teleport.leave");
  enter_room(realm, player, room);
  realm.narrate(player, Type::info, "teleport.arrive");
}

void conjure(Realm& realm, Player& player, const Command& command) {
  constexpr int conjured_gold = 100;
  const std::string kind = as_id(command.text);
  if (!realm.content.can_make(kind)) {
    std::vector<std::string> kinds;
    for (const auto& [id, thing] : realm.content.atlas.things) {
      if (realm.content.can_make(id)) kinds.push_back(id);
    }
    return realm.refuse(player, "conjure.unknown", {{"list", realm.things.view().list(kinds)}});
  }
  const std::string id = realm.things.make(kind, player.room, realm.is(kind, "gold") ? conjured_gold : 1);
  realm.narrate(player, Type::info, "conjure", {{"noun", realm.things.view().a(id)}});
}

void banish(Realm& realm, Player& player, const Command& command) {
  Player* other = player_called(realm, as_name(command.text));
  if (other == nullptr) return realm.refuse(player, "banish.unknown");
  realm.tell(player, Type::system, "banish", {{"target", other->name}});
  realm.tell(*other, Type::system, "banish.target");
  other->leaving = true;
}

void announce(Realm& realm, Player& /*player*/, const Command& command) {
  const Message notice{Type::system, realm.text("announce", {{"text", command.text}})};
  for (const auto& [id, each] : realm.players) send(*each, notice);
}

}  // namespace

Actions admin_actions() {
  return {{"teleport", teleport}, {"conjure", conjure}, {"banish", banish}, {"announce", announce}};
}

}  // namespace mud
