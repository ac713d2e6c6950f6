#include "play/actions.hpp"

namespace mud {
namespace {

void attack(Realm& realm, Player& player, const Command& command) {
  const Thing* foe = noun_of(realm, command);
  if (foe == nullptr) return decline(realm, player, "attack", foe);
  if (realm.foe_of(*player.body) == foe && !player.body->is("resting"))
    return realm.refuse(player, "attack.already");
  start_fight(realm, player, *foe);
}

/// The message that says why not. Empty if the player can use the ability now.
std::string hindrance(const Realm& realm, const Player& player, const std::string& id, const Thing* foe) {
  const Ability& ability = realm.rules.abilities.at(id);
  const auto timer = player.cooldowns.find(ability.timer);
  if (number_in(player.sheet->skills, id) == 0) return "ability.unknown";
  if (foe == nullptr) return "ability.no_foe";
  if (realm.is_stunned(*player.body)) return "stunned";
  if (timer != player.cooldowns.end() && timer->second > realm.things.now()) return "ability.cooling";
  if (ability.opens && (realm.foe_of(*foe) == player.body || realm.foe_of(*player.body) != nullptr))
    return "ability.too_late";
  if (player.sheet->energy < ability.energy) return "lacks.energy";
  return player.sheet->mana < ability.mana ? "lacks.mana" : "";
}

void flee(Realm& realm, Player& player, const Command& /*command*/) {
  if (realm.foe_of(*player.body) == nullptr) return realm.refuse(player, "flee.needless");
  if (player.body->is("resting")) return realm.refuse(player, "resting");
  if (realm.is_stunned(*player.body)) return realm.refuse(player, "stunned");
  const hearken::Exit* best = nullptr;
  for (const hearken::Exit& exit : realm.content.rooms.at(player.room()).exits) {
    if (!is_shut(realm, exit) && (best == nullptr || exit.to == player.came_from)) best = &exit;
  }
  if (best == nullptr) return realm.refuse(player, "flee.trapped");
  take_exit(realm, player, *best, "flee");
}

void rest(Realm& realm, Player& player, const Command& command) {
  if (realm.foe_of(*player.body) != nullptr) return realm.refuse(player, "rest.fighting");
  if (player.body->is("resting")) return realm.tell(player, Type::info, "rest.already");
  realm.things.set(*player.body, "resting", true);
  realm.narrate(*player.body, Type::info, "rest");
  // Every command is recorded under its own name. To a quest, SIT and SLEEP are REST too.
  if (command.action != "rest") record(realm, player, {Deed::Kind::other, "rest"});
}

void stand(Realm& realm, Player& player, const Command& /*command*/) {
  if (!player.body->is("resting")) return realm.tell(player, Type::info, "stand.already");
  realm.things.set(*player.body, "resting", false);
  realm.narrate(*player.body, Type::info, "stand");
}

}  // namespace

bool start_fight(Realm& realm, Player& player, const Thing& foe) {
  const char* fault = foe.player != nullptr        ? "attack.player"
                      : !foe.is("creature")        ? "default.attack"
                      : player.body->is("resting") ? "resting"
                                                   : nullptr;
  if (fault != nullptr) {
    realm.refuse(player, fault, {{"noun", foe.the()}});
    return false;
  }
  if (realm.foe_of(*player.body) == &foe) return true;
  engage(realm, *player.body, foe);
  player.talk.edit().end_conversation();
  realm.narrate(*player.body, Type::combat, "attack", {}, &foe);
  if (realm.full_health(foe) == 0 && !foe.kind->creature->standing.empty()) {
    change_standing(player, foe.kind->creature->standing);
    realm.tell(player, Type::quest, "attack.offence");
  }
  return true;
}

void use_ability(Realm& realm, Player& player, const Command& command) {
  const std::string& id = command.action;
  const Ability& ability = realm.rules.abilities.at(id);
  const Thing* foe = command.noun.empty() ? realm.foe_of(*player.body) : noun_of(realm, command);
  const std::string fault = hindrance(realm, player, id, foe);
  const int cost = fault == "lacks.mana" ? ability.mana : ability.energy;
  if (!fault.empty())
    return realm.refuse(player, fault,
                        {{"skill", realm.rules.skills.at(id).name}, {"cost", std::to_string(cost)}});
  const auto swing = swing_of(realm.rules, fighter_of(realm, *player.body), id);
  if (!swing)
    return realm.refuse(player, ability.with == Ability::With::shield ? "lacks.shield" : "lacks.weapon");
  if (!start_fight(realm, player, *foe)) return;

  player.sheet.edit().energy -= ability.energy;
  player.sheet.edit().mana -= ability.mana;
  player.cooldowns[ability.timer] = realm.things.now() + ability.cooldown;
  const std::string foe_id = foe->id;
  const bool hit = attack_once(realm, *player.body, *swing, *foe);
  if (!hit || realm.things.find(foe_id) == nullptr || ability.stun_chance == 0 ||
      !realm.dice.chance(ability.stun_chance))
    return;
  realm.stuns[foe_id] = realm.things.now() + ability.stun_ticks;
  realm.narrate(*player.body, Type::combat, "stun", {}, foe);
}

Actions fighting_actions() {
  return {{"attack", attack}, {"flee", flee},  {"rest", rest},   {"sit", rest},
          {"lie", rest},      {"sleep", rest}, {"stand", stand}, {"wake", stand}};
}

}  // namespace mud
