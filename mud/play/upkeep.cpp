#include "play/actions.hpp"

namespace mud {
namespace {

bool is_wanted(const Realm& realm, const Spawn& spawn) {
  return spawn.quest.empty() || std::ranges::any_of(realm.players, [&](const auto& entry) {
           return entry.second->talk->quest_stage(spawn.quest) == spawn.stage;
         });
}

void appear(Realm& realm, const std::string& id, const Spawn& spawn) {
  const Thing& thing =
      realm.things.make({.kind_id = spawn.kind, .holder = spawn.in, .count = spawn.count, .spawner = id});
  send(realm.players_in(spawn.in), {Type::info, thing.says("appears")});
  for (const auto& [name, player] : realm.players) send(*player, {Type::quest, thing.says("omen")});
}

void restock_one(Realm& realm, const std::string& id, const Spawn& spawn, bool at_once) {
  ThingList own = realm.things.contents(spawn.in, "concealed");
  std::ranges::copy(realm.things.contents(spawn.in), std::back_inserter(own));
  std::erase_if(own, [&](const Thing* each) { return each->spawner != id; });
  const bool wanted = is_wanted(realm, spawn);
  for (const Thing* each : wanted ? ThingList{} : own) {
    if (realm.foe_of(*each) != nullptr) continue;
    send(realm.players_in(spawn.in), {Type::info, each->says("leaves")});
    realm.things.destroy(*each);
  }

  const int missing = wanted ? spawn.most - static_cast<int>(own.size()) : 0;
  const auto known = realm.spawners->find(id);
  const bool is_new = known == realm.spawners->end();
  Tick due = is_new || missing <= 0 ? 0 : known->second;
  if (missing > 0 && due == 0) due = realm.things.now() + spawn.delay;
  if (missing > 0 && (at_once || is_new || due <= realm.things.now())) {
    for (int made = 0; made < missing; ++made) appear(realm, id, spawn);
    due = 0;
  }
  if (is_new || due != known->second) realm.spawners.edit()[id] = due;
}

void refresh(Realm& realm, Player& player) {
  const Character& sheet = *player.sheet;
  if (sheet.mana != full_mana(realm.rules, sheet) || sheet.energy != full_energy(realm.rules, sheet))
    regain(realm.rules, player.sheet.edit());
  if (!player.chant.empty()) chant_verse(realm, player);
  if (!player.body->is("resting") || player.body->wounds == 0) return;
  realm.things.set_wounds(*player.body, player.body->wounds - realm.rules.health_from_rest);
  if (player.body->wounds == 0) realm.tell(player, Type::info, "rest.healed");
}

void idle(Realm& realm, const Thing& creature) {
  realm.things.set_wounds(creature, creature.wounds - realm.rules.creature_healing);
  if (!creature.is("aggressive") || creature.is("resting")) return;
  const Players prey = realm.players_in(creature.holder);
  if (prey.empty() || !realm.dice.chance(realm.rules.aggression_percent)) return;
  const Thing& victim = *prey.at(realm.dice.roll(static_cast<int>(prey.size())) - 1)->body;
  engage(realm, creature, victim);
  realm.narrate(creature, Type::combat, "attack", {}, &victim);
}

void expire(Realm& realm, const Thing& thing) {
  const Arguments arguments{{"noun", thing.the()}};
  if (!thing.kind->is_fixture()) {
    if (thing.kind_id == corpse_kind)
      send(realm.players_in(thing.holder), {Type::info, realm.text("corpse.decays", arguments)});
    return realm.things.destroy(thing);
  }
  const Message click{Type::info, thing.is("locked") ? "" : realm.text("lock.resets", arguments)};
  for (const std::string& room : thing.kind->places) send(realm.players_in(room), click);
  realm.things.reset(thing);
}

}  // namespace

void restock(Realm& realm, std::string_view summoned) {
  for (const auto& [id, spawn] : realm.content.spawns) restock_one(realm, id, spawn, id == summoned);
}

void upkeep(Realm& realm) {
  realm.things.tick();
  std::vector<std::string> expired;
  for (const auto& [id, thing] : realm.things.all()) {
    if (thing.expires != 0 && thing.expires <= realm.things.now()) expired.push_back(id);
    if (thing.kind->creature && thing.player == nullptr && realm.foe_of(thing) == nullptr) idle(realm, thing);
  }
  for (const std::string& id : expired) {
    if (const Thing* thing = realm.things.find(id)) expire(realm, *thing);
  }
  fight_round(realm);
  for (const auto& [name, player] : realm.players) {
    if (!player->dead) refresh(realm, *player);
  }
  restock(realm);
}

}  // namespace mud
