#include "play/actions.hpp"

namespace mud {
namespace {

/// Tells the room, and by MESSAGE.far the other side of a door.
void announce_change(const Realm& realm, const Player& player, const Thing& thing,
                     const std::string& message) {
  const Arguments arguments{{"noun", thing.the()}};
  realm.narrate(*player.body, Type::info, message, arguments);
  if (!thing.holder.empty()) return;
  for (const std::string& room : thing.kind->places) {
    if (room != player.room())
      send(realm.players_in(room), {Type::info, realm.text(message + ".far", arguments)});
  }
}

/// False, after an error, unless the player has the key.
bool has_key(const Realm& realm, Player& player, const Thing& thing) {
  if (!thing.kind->key.empty() && realm.things.held(player.id(), thing.kind->key) != nullptr) return true;
  const std::string own = thing.is("locked") ? thing.says("locked") : "";
  send(player, {Type::error, own.empty() ? realm.text("key.missing", {{"noun", thing.the()}}) : own});
  return false;
}

bool can_swing(const Realm& realm, Player& player, const Thing& thing, const char* action) {
  if (!thing.is("ware") && (thing.is("open") || thing.is("closed"))) return true;
  decline(realm, player, action, &thing);
  return false;
}

void set_closed(Realm& realm, const Player& player, const Thing& thing, bool closed) {
  realm.things.set(thing, "closed", closed);
  realm.things.set(thing, "open", !closed);
  announce_change(realm, player, thing, closed ? "close" : "open");
}

void close_up(Realm& realm, Player& player, const Thing& thing) {
  if (!can_swing(realm, player, thing, "close")) return;
  if (thing.is("closed")) return realm.refuse(player, "is.closed", {{"noun", thing.the()}});
  set_closed(realm, player, thing, true);
}

void unlock(Realm& realm, Player& player, const Thing& thing) {
  if (!thing.is("locked") || thing.is("ware"))
    return realm.refuse(player, "is.unlocked", {{"noun", thing.the()}});
  if (!has_key(realm, player, thing)) return;
  realm.things.set(thing, "locked", false);
  // So that the next player finds it as the first did.
  if (thing.kind->is_fixture() && thing.kind->state.contains("locked"))
    realm.things.expire_in(thing, realm.rules.lock_ticks);
  announce_change(realm, player, thing, "unlock");
}

void lock(Realm& realm, Player& player, const Thing& thing) {
  if (thing.kind->key.empty() || thing.is("ware")) return decline(realm, player, "lock", &thing);
  if (thing.is("locked")) return realm.refuse(player, "is.locked", {{"noun", thing.the()}});
  if (!has_key(realm, player, thing)) return;
  if (!thing.is("closed")) set_closed(realm, player, thing, true);
  realm.things.set(thing, "locked", true);
  announce_change(realm, player, thing, "lock");
}

/// Does it to each noun, or to the door in a direction: OPEN W.
template <void (*deed)(Realm&, Player&, const Thing&)>
void to_doors(Realm& realm, Player& player, const Command& command) {
  if (!command.noun.empty())
    return for_each_noun(realm, command, [&](const Thing& each) { deed(realm, player, each); });
  const hearken::Exit* exit = exit_toward(realm, player, command.direction);
  if (exit == nullptr || exit->door.empty()) return realm.refuse(player, "door.none");
  deed(realm, player, realm.things.at(exit->door));
}

}  // namespace

void open_up(Realm& realm, Player& player, const Thing& thing) {
  if (!can_swing(realm, player, thing, "open")) return;
  if (!thing.is("closed")) return realm.refuse(player, "is.open", {{"noun", thing.the()}});
  if (thing.is("locked")) unlock(realm, player, thing);
  if (!thing.is("locked")) set_closed(realm, player, thing, false);
}

Actions door_actions() {
  return {{"open", to_doors<open_up>},
          {"close", to_doors<close_up>},
          {"lock", to_doors<lock>},
          {"unlock", to_doors<unlock>}};
}

}  // namespace mud
