#include "play/actions.hpp"

namespace mud {
namespace {

void put_away(Realm& realm, const Player& player, const Thing& thing) {
  realm.narrate(*player.body, Type::info, thing.is("worn") ? "take_off" : "unwield", {{"noun", thing.the()}});
  for (const char* place : {"worn", "main_hand", "off_hand"}) realm.things.set(thing, place, false);
}

bool is_in_the_way(const Thing& other, const Thing& thing, const std::string& place) {
  const auto is_covered = [&](const std::string& location) { return other.kind->covers.contains(location); };
  return other.is(place) && (place != "worn" || std::ranges::any_of(thing.kind->covers, is_covered));
}

/// Takes the thing if need be, and puts away whatever it replaces.
void equip(Realm& realm, Player& player, const Thing& thing, const std::string& place) {
  if (thing.is(place)) return realm.tell(player, Type::info, "equip.already", {{"noun", thing.the()}});
  if (thing.holder != player.id()) take(realm, player, thing, thing.count);
  if (thing.holder != player.id()) return;
  for (const Thing* other : realm.things.contents(player.id())) {
    if (other == &thing ? thing.is_equipped() : is_in_the_way(*other, thing, place))
      put_away(realm, player, *other);
  }
  realm.things.set(thing, place, true);
  realm.narrate(*player.body, Type::info, "equip." + place, {{"noun", thing.the()}});
}

/// WEAR KNIFE and WIELD HAT each do what was meant.
void use_gear(Realm& realm, Player& player, const Command& command) {
  for_each_noun(realm, command, [&](const Thing& thing) {
    const Kind& kind = *thing.kind;
    if (kind.shield > 0) return equip(realm, player, thing, "off_hand");
    if (kind.weapon)
      return equip(realm, player, thing, command.action == "offhand" ? "off_hand" : "main_hand");
    if (!kind.covers.empty()) return equip(realm, player, thing, "worn");
    decline(realm, player, command.action == "wear" ? "wear" : "wield", &thing);
  });
}

void take_off(Realm& realm, Player& player, const Command& command) {
  for_each_noun(realm, command, [&](const Thing& thing) {
    if (thing.holder == player.id() && thing.is_equipped()) return put_away(realm, player, thing);
    realm.refuse(player, "take_off.not", {{"noun", thing.the()}});
  });
}

void list_equipment(Realm& realm, Player& player, const Command& /*command*/) {
  std::string lines;
  for (const Thing* thing : realm.things.contents(player.id())) {
    if (!thing->is_equipped()) continue;
    const Ids& covers = thing->kind->covers;
    const std::string where = thing->is("worn")
                                  ? list_of({covers.begin(), covers.end()})
                                  : realm.phrase(thing->is("main_hand") ? "hand.main" : "hand.off");
    const int armour = thing->kind->armour;
    add_line(lines, realm.text("equipment.line", {{"where", where},
                                                  {"noun", thing->a()},
                                                  {"armour", armour > 0 ? std::to_string(armour) : ""}}));
  }
  send(player, {Type::info, lines.empty() ? realm.text("equipment.none") : lines});
}

}  // namespace

Actions gear_actions() {
  return {{"wield", use_gear},
          {"offhand", use_gear},
          {"wear", use_gear},
          {"take_off", take_off},
          {"equipment", list_equipment}};
}

}  // namespace mud
