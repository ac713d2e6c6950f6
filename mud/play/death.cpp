#include "play/actions.hpp"

namespace mud {
namespace {

void leave_corpse(Realm& realm, const Thing& dead) {
  const bool is_player = dead.player != nullptr;
  const std::string name =
      realm.phrase(dead.is("proper") ? "corpse.named" : "corpse.plain", {{"name", dead.label()}});
  const Thing& corpse = realm.things.make({.kind_id = corpse_kind, .holder = dead.holder, .name = name});
  realm.things.expire_in(corpse, is_player ? realm.rules.player_corpse_ticks : realm.rules.corpse_ticks);
  for (const Thing* each : realm.things.contents(dead.id)) realm.things.move(*each, corpse.id);
}

/// Whoever else was after this boss has lost the chance.
void fail_rivals(Realm& realm, const std::string& spawner, const Players& victors) {
  const auto spawn = realm.content.spawns.find(spawner);
  if (spawn == realm.content.spawns.end() || spawn->second.quest.empty()) return;
  for (const auto& [name, rival] : realm.players) {
    if (rival->dead || std::ranges::count(victors, rival.get()) > 0) continue;
    if (rival->talk->quest_stage(spawn->second.quest) == spawn->second.stage)
      fail_quest(realm, *rival, spawn->second.quest);
  }
}

void slay_creature(Realm& realm, const Player& killer, const Thing& foe) {
  const Kind& kind = *foe.kind;
  const std::string spawner = foe.spawner;
  send(realm.players_in_zone_of(foe.holder), {Type::combat, foe.says("slain")});
  realm.things.destroy(foe);
  const Players victors = realm.party_here(killer);
  for (Player* victor : victors) {
    change_standing(*victor, kind.creature->standing);
    record(realm, *victor, {Deed::Kind::defeat, kind.id});
    gain_experience(realm, *victor,
                    experience_from(realm.rules, kind.creature->experience, kind.creature->level,
                                    realm.level(*victor->body), static_cast<int>(victors.size())));
  }
  fail_rivals(realm, spawner, victors);
}

}  // namespace

void defeat(Realm& realm, const Thing& victor, const Thing& loser) {
  disengage(realm, loser);
  if (victor.is("merciful")) {
    realm.things.set_wounds(loser, realm.full_health(loser) - 1);
    return realm.narrate(victor, Type::combat, "spare", {}, &loser);
  }
  realm.narrate(victor, Type::combat, "slay", {}, &loser);
  leave_corpse(realm, loser);
  if (loser.player == nullptr) return slay_creature(realm, *victor.player, loser);
  // The body goes once the round is over.
  loser.player->dead = true;
}

}  // namespace mud
