#include <algorithm>

#include "rules/actions.hpp"

namespace mud {
namespace {

void change_standing(const Realm& realm, Player& player, int change) {
  const std::string& faction = realm.content.life.faction;
  player.talk.set_standing(faction, player.talk.standing(faction) + change);
}

/// The best weapon that they carry, if any.
std::string weapon_of(const Realm& realm, const Player& player) {
  std::string best;
  for (const std::string& id : realm.things.view().contents(player.id())) {
    if (realm.content.stats(id).damage > realm.content.stats(best).damage) best = id;
  }
  return best;
}

void slay(Realm& realm, Player& killer, const std::string& foe) {
  const Stats& stats = realm.content.stats(foe);
  realm.narrate(killer, Type::combat, "slay", {}, foe);
  send(realm.players_in_area_of(killer.room),
       {Type::combat, realm.text(world::kind_of(foe) + ".slain", {{"actor", killer.name}})});
  realm.things.destroy(foe);
  realm.wounds.erase(foe);
  // All who fought are paid in full, so that nobody can steal a kill.
  for (Player* victor : realm.fighting(foe)) {
    victor->foe.clear();
    gain_experience(realm, *victor, stats.experience);
    if (stats.gold > 0) award(realm, *victor, "gold", stats.gold);
    if (!stats.loot.empty()) award(realm, *victor, stats.loot);
    change_standing(realm, *victor, stats.standing);
    record(realm, *victor, {hearken::dialogue::Deed::Kind::defeat, foe});
  }
}

void strike(Realm& realm, Player& player) {
  const std::string foe = player.foe;
  const int health = realm.content.stats(foe).health;
  const int blow = realm.roll(2 + player.level());
  if (health == 0 || blow == 0) return realm.narrate(player, Type::combat, "strike.miss", {}, foe);
  const std::string weapon = weapon_of(realm, player);
  const int left = health - (realm.wounds[foe] += blow + realm.content.stats(weapon).damage);
  if (left <= 0) return slay(realm, player, foe);
  realm.narrate(player, Type::combat, "strike",
                {{"weapon", weapon.empty() ? "" : realm.the(weapon)},
                 {"left", std::to_string(left)},
                 {"full", std::to_string(health)}},
                foe);
}

void faint(Realm& realm, Player& player) {
  realm.narrate(player, Type::combat, "faint");
  for (const std::string& purse : realm.things.of_kind("gold", player.id())) {
    const int half = realm.things.state().at(purse).count / 2;
    if (half > 0) realm.things.move(realm.things.split(purse, half), player.room);
  }
  player.wounds = player.full_health() / 2;
  enter_room(realm, player, realm.content.life.start);
  realm.narrate(player, Type::info, "faint.wake");
}

void strike_back(Realm& realm, const std::string& foe) {
  const std::vector<Player*> attackers = realm.fighting(foe);
  if (attackers.empty()) return;
  Player& victim = *attackers.at(realm.roll(static_cast<int>(attackers.size()) - 1));
  const int blow = realm.roll(realm.content.stats(foe).damage);
  victim.wounds += blow;
  realm.narrate(victim, Type::combat, blow > 0 ? "struck" : "struck.miss",
                {{"blows", realm.things.view().own_text(foe, "blows")},
                 {"left", std::to_string(std::max(victim.health(), 0))},
                 {"full", std::to_string(victim.full_health())}},
                foe);
  if (victim.health() <= 0) faint(realm, victim);
}

void attack(Realm& realm, Player& player, const Command& command) {
  const std::string& foe = command.noun.front();
  const Stats& stats = realm.content.stats(foe);
  if (realm.player(foe) != nullptr) return realm.refuse(player, "attack.player");
  if (stats.damage == 0 || realm.things.view().portable(foe)) return handle(realm, player, command);
  if (player.resting) return realm.refuse(player, "resting");
  if (player.foe == foe) return realm.refuse(player, "attack.already");
  player.foe = foe;
  end_conversation(player);
  realm.narrate(player, Type::combat, "attack", {}, foe);
  if (!realm.is(foe, "person") || stats.standing == 0) return;
  change_standing(realm, player, stats.standing);
  realm.tell(player, Type::quest, "attack.offence");
}

void flee(Realm& realm, Player& player, const Command& /*command*/) {
  if (player.foe.empty()) return realm.refuse(player, "flee.needless");
  const world::View view = realm.things.view(player.self);
  const world::Way* best = nullptr;
  for (const world::Way& way : view.room().ways) {
    if (view.obstacle(way).empty() && (best == nullptr || way.exit.to == player.self.came_from)) best = &way;
  }
  if (best == nullptr) return realm.refuse(player, "flee.trapped");
  take_way(realm, player, *best, "flee");
}

void rest(Realm& realm, Player& player, const Command& command) {
  if (!player.foe.empty()) return realm.refuse(player, "rest.fighting");
  if (player.resting) return realm.tell(player, Type::info, "rest.already");
  player.resting = true;
  realm.narrate(player, Type::info, "rest");
  // Every command is recorded under its own name. To a quest, SIT and SLEEP are REST too.
  if (command.action != "rest") record(realm, player, {hearken::dialogue::Deed::Kind::other, "rest"});
}

void stand(Realm& realm, Player& player, const Command& /*command*/) {
  if (!player.resting) return realm.refuse(player, "stand.already");
  player.resting = false;
  realm.narrate(player, Type::info, "stand");
}

}  // namespace

void gain_experience(Realm& realm, Player& player, int amount) {
  const int level = player.level();
  player.experience += amount;
  realm.tell(player, Type::info, "experience", {{"amount", std::to_string(amount)}});
  if (player.level() > level)
    realm.narrate(player, Type::quest, "level", {{"level", std::to_string(player.level())}});
}

void fight_round(Realm& realm) {
  world::Ids foes;
  for (const auto& [id, player] : realm.players) {
    if (player->foe.empty()) continue;
    foes.insert(player->foe);
    strike(realm, *player);
  }
  for (const std::string& foe : foes) strike_back(realm, foe);
}

Actions fighting_actions() {
  return {{"attack", attack}, {"flee", flee},  {"rest", rest},   {"sit", rest},
          {"lie", rest},      {"sleep", rest}, {"stand", stand}, {"wake", stand}};
}

}  // namespace mud
