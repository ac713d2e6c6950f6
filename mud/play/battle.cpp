#include "play/actions.hpp"

namespace mud {
namespace {

void learn_from(Realm& realm, const Thing& creature, const Fighter& fighter) {
  if (creature.player != nullptr) practise(realm, *creature.player, fighter.used);
}

bool passes_check(Realm& realm, const Thing& creature, const std::string& skill, int percent) {
  Fighter fighter = fighter_of(realm, creature);
  const bool passed = passes(realm.dice, fighter, skill, percent);
  learn_from(realm, creature, fighter);
  return passed;
}

/// One who is fighting this fighter or, failing that, one of their party.
const Thing* next_enemy(const Realm& realm, const Thing& fighter) {
  if (const Thing* foe = realm.foe_of(fighter); foe != nullptr || fighter.player == nullptr) return foe;
  for (const Player* ally : realm.party_here(*fighter.player)) {
    if (const Thing* foe = realm.foe_of(*ally->body)) return foe;
  }
  return nullptr;
}

struct Result {
  bool hit = false;
  bool killed = false;
};

Result swing_at(Realm& realm, const Thing& attacker, const Swing& swing, const Thing& defender) {
  const std::string id = defender.id;
  const bool hit = attack_once(realm, attacker, swing, defender);
  const Thing* after = realm.things.find(id);
  return {hit, after == nullptr || (after->player != nullptr && after->player->dead)};
}

/// One weapon's part in a round: its swing, perhaps a second, and perhaps a cleave.
void swing_weapon(Realm& realm, const Thing& attacker, const Swing& swing, const Thing& foe) {
  Result result = swing_at(realm, attacker, swing, foe);
  if (result.hit && !result.killed && realm.foe_of(attacker) == &foe &&
      passes_check(realm, attacker, "double_attack", realm.rules.double_attack_percent)) {
    realm.narrate(attacker, Type::combat, "double_attack", {}, &foe);
    result = swing_at(realm, attacker, swing, foe);
  }
  const Thing* next = result.killed ? next_enemy(realm, attacker) : nullptr;
  if (next == nullptr || !passes_check(realm, attacker, "cleave", realm.rules.cleave_percent)) return;
  realm.narrate(attacker, Type::combat, "cleave", {}, next);
  engage(realm, attacker, *next);
  attack_once(realm, attacker, swing, *next);
}

void take_turn(Realm& realm, const Thing& attacker) {
  if (attacker.is("resting")) return;
  if (realm.is_stunned(attacker)) return realm.narrate(attacker, Type::combat, "stunned");
  Fighter fighter = fighter_of(realm, attacker);
  const std::vector<Swing> swings = swings_of(realm.rules, realm.dice, fighter);
  learn_from(realm, attacker, fighter);
  for (const Swing& swing : swings) {
    if (const Thing* foe = realm.foe_of(attacker)) swing_weapon(realm, attacker, swing, *foe);
  }
}

}  // namespace

Fighter fighter_of(const Realm& realm, const Thing& creature) {
  const Creature& kind = *creature.kind->creature;
  const Player* player = creature.player;
  Fighter fighter{
      .level = realm.level(creature),
      .size = kind.size,
      .attributes = player != nullptr ? class_of(realm.rules, *player->sheet).attributes : kind.attributes,
      .skills = player != nullptr ? player->sheet->skills : kind.skills,
      .natural = kind.attacks,
      .resting = creature.is("resting"),
      .stunned = realm.is_stunned(creature)};
  for (const Thing* gear : realm.things.contents(creature.id)) {
    if (!gear->is_equipped()) continue;
    if (gear->is("main_hand")) fighter.main_hand = gear->kind->weapon;
    if (gear->is("off_hand")) fighter.off_hand = gear->kind->weapon;
    fighter.shield = std::max(fighter.shield, gear->kind->shield);
    fighter.defence += gear->kind->defence;
    for (const std::string& location : gear->kind->covers) fighter.armour[location] += gear->kind->armour;
  }
  return fighter;
}

void engage(Realm& realm, const Thing& attacker, const Thing& foe) {
  realm.foes[attacker.id] = foe.id;
  realm.foes.try_emplace(foe.id, attacker.id);
}

void disengage(Realm& realm, const Thing& fighter) {
  if (realm.foes.erase(fighter.id) == 0) return;
  realm.stuns.erase(fighter.id);
  for (const Thing* attacker : realm.attackers_of(fighter)) {
    if (const ThingList others = realm.attackers_of(*attacker); others.empty()) {
      realm.foes.erase(attacker->id);
    } else {
      realm.foes[attacker->id] = others.front()->id;
    }
  }
}

bool attack_once(Realm& realm, const Thing& attacker, const Swing& swing, const Thing& defender) {
  Arguments arguments{{"verb", swing.attack.verb}, {"verbs", swing.attack.verbs}};
  const int full = realm.full_health(defender);
  if (full == 0) {
    realm.narrate(attacker, Type::combat, "blow.futile", arguments, &defender);
    return false;
  }
  Fighter striker = fighter_of(realm, attacker);
  Fighter struck = fighter_of(realm, defender);
  const Blow blow = strike(realm.rules, realm.dice, striker, swing, struck);
  const bool hit = blow.outcome == Blow::Outcome::hit;
  realm.things.set_wounds(defender, std::min(defender.wounds + blow.damage, full));
  arguments.insert({{"location", std::string{blow.location}},
                    {"damage", std::to_string(blow.damage)},
                    {"absorbed", blow.absorbed > 0 ? std::to_string(blow.absorbed) : ""},
                    {"left", std::to_string(realm.health(defender))},
                    {"full", std::to_string(full)}});
  const char* message = hit ? "blow.hit" : blow.outcome == Blow::Outcome::parry ? "blow.parry" : "blow.miss";
  realm.narrate(attacker, Type::combat, message, arguments, &defender);
  learn_from(realm, attacker, striker);
  if (realm.health(defender) == 0) {
    defeat(realm, attacker, defender);
    return hit;
  }
  learn_from(realm, defender, struck);
  if (defender.is("resting")) {
    realm.things.set(defender, "resting", false);
    realm.narrate(defender, Type::combat, "rest.broken");
  }
  return hit;
}

void fight_round(Realm& realm) {
  std::vector<std::string> order;
  order.reserve(realm.foes.size());
  for (const auto& [id, foe] : realm.foes) order.push_back(id);
  std::ranges::stable_partition(order,
                                [&](const std::string& id) { return realm.things.at(id).player != nullptr; });
  for (const std::string& id : order) {
    if (realm.foes.contains(id)) take_turn(realm, realm.things.at(id));
  }
  std::erase_if(realm.stuns, [&](const auto& entry) { return entry.second <= realm.things.now(); });
}

}  // namespace mud
