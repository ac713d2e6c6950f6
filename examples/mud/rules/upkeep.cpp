#include <algorithm>

#include "rules/actions.hpp"

namespace mud {
namespace {

constexpr int healed_by_a_tick_of_rest = 3;
constexpr long ticks_before_a_lock_resets = 40;
/// Together these bound what players can leave lying about.
constexpr long ticks_before_litter_goes = 400;
constexpr std::size_t most_litter_in_one_place = 30;

bool is_wanted(const Realm& realm, const Spawn& spawn) {
  return spawn.quest.empty() || std::ranges::any_of(realm.players, [&](const auto& entry) {
           return entry.second->talk.quest_stage(spawn.quest) == 1;
         });
}

void appear(Realm& realm, const Spawn& spawn) {
  realm.things.make(spawn.kind, spawn.in, spawn.count);
  send(realm.players_in(spawn.in), {Type::info, realm.text(spawn.kind + ".appears")});
  const Message omen{Type::quest, realm.text(spawn.kind + ".omen")};
  for (const auto& [id, player] : realm.players) send(*player, omen);
}

void dismiss(Realm& realm, const Spawn& spawn) {
  for (const std::string& id : realm.things.of_kind(spawn.kind, spawn.in)) {
    if (!realm.fighting(id).empty()) continue;
    send(realm.players_in(spawn.in), {Type::info, realm.text(spawn.kind + ".leaves")});
    realm.things.destroy(id);
  }
}

void heal(Realm& realm) {
  for (const auto& [id, player] : realm.players) {
    if (!player->resting || player->wounds == 0) continue;
    player->wounds = std::max(player->wounds - healed_by_a_tick_of_rest, 0);
    if (player->wounds == 0) realm.tell(*player, Type::info, "rest.healed");
  }
  for (auto& [id, wounds] : realm.wounds) wounds -= realm.fighting(id).empty() ? 1 : 0;
  std::erase_if(realm.wounds, [](const auto& entry) { return entry.second <= 0; });
}

/// So that the next player finds the door as the first did.
void reset_locks(Realm& realm) {
  for (const auto& [id, thing] : realm.content.atlas.things) {
    if (thing.key.empty() || realm.is(id, "locked") || realm.things.age(id) < ticks_before_a_lock_resets)
      continue;
    realm.things.reset(id);
    const Message click{Type::info, realm.text("lock.resets", {{"noun", thing.the}})};
    for (const std::string& room : thing.rooms) send(realm.players_in(room), click);
  }
}

void sweep_litter(Realm& realm) {
  const world::View view = realm.things.view();
  world::ById<std::vector<std::string>> litter;
  for (const auto& [id, thing] : view.state()) {
    const bool is_kept = view.is(thing.holder, "person") || view.is(id, "concealed");
    if (id != world::kind_of(id) && view.portable(id) && !is_kept) litter[thing.holder].push_back(id);
  }
  for (auto& [holder, ids] : litter) {
    std::ranges::sort(ids, {}, [&](const std::string& id) { return realm.things.age(id); });
    for (std::size_t i = 0; i < ids.size(); ++i) {
      if (i >= most_litter_in_one_place || realm.things.age(ids[i]) >= ticks_before_litter_goes)
        realm.things.destroy(ids[i]);
    }
  }
}

}  // namespace

void restock(Realm& realm, Restock when, std::string_view only_kind) {
  for (std::size_t i = 0; i < realm.shortages.size(); ++i) {
    const Spawn& spawn = realm.content.life.spawns[i];
    if (!only_kind.empty() && spawn.kind != only_kind) continue;
    const int missing = spawn.most - static_cast<int>(realm.things.of_kind(spawn.kind, spawn.in).size());
    const bool wanted = is_wanted(realm, spawn);
    if (wanted && missing > 0 && when == Restock::when_due && realm.shortages[i] < spawn.delay) continue;
    realm.shortages[i] = 0;
    if (!wanted) dismiss(realm, spawn);
    for (int made = 0; wanted && made < missing; ++made) appear(realm, spawn);
  }
}

void upkeep(Realm& realm) {
  realm.things.tick();
  heal(realm);
  reset_locks(realm);
  sweep_litter(realm);
  for (int& ticks : realm.shortages) ++ticks;
  restock(realm, Restock::when_due);
}

}  // namespace mud
