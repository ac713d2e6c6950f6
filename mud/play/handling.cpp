#include "play/actions.hpp"

namespace mud {
namespace {

/// How many things a carrier gains with this one.
int burden(const Realm& realm, const Thing& thing) {
  return thing.is("stack") ? 0 : 1 + realm.things.load(thing.id);
}

/// False, after an error, if the thing is another's, or behind glass.
bool is_in_reach(const Realm& realm, Player& player, const Thing& thing) {
  for (const Thing* holder = realm.things.find(thing.holder); holder != nullptr && holder != player.body;
       holder = realm.things.find(holder->holder)) {
    if (!holder->is("creature") && !holder->is("closed")) continue;
    realm.refuse(player, holder->is("creature") ? "take.ware" : "is.closed",
                 {{"owner", holder->the()}, {"noun", holder->the()}});
    return false;
  }
  return true;
}

void take_each(Realm& realm, Player& player, const Command& command) {
  for_each_noun(realm, command, [&](const Thing& thing) {
    if (const auto count = amount_of(realm, player, command, thing, thing.count))
      take(realm, player, thing, *count);
  });
}

/// LOOT CORPSE, or LOOT for every corpse here.
void loot(Realm& realm, Player& player, const Command& command) {
  const Thing* named = noun_of(realm, command);
  std::vector<std::string> spoils;
  for (const Thing* each : named != nullptr ? ThingList{named} : realm.things.contents(player.room())) {
    if (named == nullptr ? each->kind_id != corpse_kind : each->is("creature")) continue;
    for (const Thing* inside : realm.things.contents(each->id)) spoils.push_back(inside->id);
  }
  if (named != nullptr && named->is("closed"))
    return realm.refuse(player, "is.closed", {{"noun", named->the()}});
  if (spoils.empty()) return realm.refuse(player, "loot.nothing");
  take_each(realm, player, {.noun = spoils});
}

/// Moves what the player holds to a room, a thing or another player, and tells of it.
void hand_over(Realm& realm, Player& player, const Command& command, const std::string& to,
               const std::string& message) {
  const Thing* holder = realm.things.find(to);
  const Player* carrier = holder != nullptr ? holder->player : nullptr;
  const Player* owner = holder != nullptr && realm.things.is_within(*holder, player.id()) ? &player : carrier;
  for_each_noun(realm, command, [&](const Thing& thing) {
    if (!holds(realm, player, thing)) return;
    if (holder != nullptr && realm.things.is_within(*holder, thing.id))
      return realm.refuse(player, "put.itself", {{"noun", thing.the()}});
    const int more = burden(realm, thing);
    if (carrier != nullptr && !can_carry(realm, player, *carrier, more)) return;
    if (owner == nullptr && more > 0 && realm.things.load(to) + more > realm.rules.most_in_one_place)
      return realm.refuse(player, "place.full", {{"noun", thing.the()}});
    const auto count = amount_of(realm, player, command, thing, thing.count);
    if (!count) return;
    const Thing& part = realm.things.split(thing, *count);
    realm.narrate(*player.body, carrier != nullptr ? Type::social : Type::info, message,
                  {{"noun", carrier != nullptr ? part.a() : part.the()}}, holder);
    realm.things.move(part, to);
  });
}

void drop(Realm& realm, Player& player, const Command& command) {
  hand_over(realm, player, command, player.room(), command.action);
}

void put(Realm& realm, Player& player, const Command& command) {
  const Thing* holder = second_of(realm, command);
  if (holder == nullptr) return hand_over(realm, player, command, player.room(), "drop");
  if (!holder->is(command.action == "put_in" ? "container" : "supporter"))
    return realm.refuse(player, "put.unsuitable", {{"noun", holder->the()}});
  if (holder->is("closed")) return realm.refuse(player, "is.closed", {{"noun", holder->the()}});
  if (is_in_reach(realm, player, *holder)) hand_over(realm, player, command, holder->id, command.action);
}

void give(Realm& realm, Player& player, const Command& command) {
  const Thing* other = second_of(realm, command);
  if (other == nullptr || other->player == nullptr || other == player.body)
    return decline(realm, player, "give", other);
  hand_over(realm, player, command, other->id, "give");
}

void eat(Realm& realm, Player& player, const Command& command) {
  for_each_noun(realm, command, [&](const Thing& food) {
    if (!food.is("edible") || food.is("fixed")) return decline(realm, player, "eat", &food);
    if (!is_in_reach(realm, player, food)) return;
    const int heals = food.kind->heals;
    const Thing& part = realm.things.split(food, 1);
    realm.narrate(*player.body, Type::info, "eat", {{"noun", part.the()}});
    realm.things.destroy(part);
    if (heals == 0 || player.body->wounds == 0) return;
    realm.things.set_wounds(*player.body, player.body->wounds - heals);
    realm.tell(player, Type::info, "healed", {{"health", std::to_string(realm.health(*player.body))}});
  });
}

}  // namespace

bool holds(const Realm& realm, Player& player, const Thing& thing) {
  if (thing.holder == player.id()) return true;
  realm.refuse(player, "not_held", {{"noun", thing.the()}});
  return false;
}

bool can_carry(const Realm& realm, Player& player, const Player& carrier, int more) {
  if (more == 0 || realm.things.load(carrier.id()) + more <= realm.rules.most_carried) return true;
  realm.refuse(player, &carrier == &player ? "hands.full" : "give.full", {{"target", carrier.name}});
  return false;
}

std::optional<int> amount_of(const Realm& realm, Player& player, const Command& command, const Thing& thing,
                             int all) {
  if (!thing.is("stack") && !thing.is("ware")) return all;
  const auto own = command.counts.find(thing.id);
  const std::int64_t count = own != command.counts.end() ? own->second : command.number.value_or(all);
  if (count >= 1 && count <= thing.count) return static_cast<int>(count);
  realm.refuse(player, "amount", {{"noun", thing.the()}});
  return std::nullopt;
}

void take(Realm& realm, Player& player, const Thing& thing, int count) {
  if (thing.holder == player.id()) return realm.refuse(player, "take.already", {{"noun", thing.the()}});
  if (!is_in_reach(realm, player, thing)) return;
  if (!thing.is_portable()) return decline(realm, player, "take", &thing);
  if (!realm.things.is_within(thing, player.id()) && !can_carry(realm, player, player, burden(realm, thing)))
    return;
  const bool was_stock = !thing.spawner.empty();
  const Thing& part = realm.things.split(thing, count);
  realm.narrate(*player.body, Type::info, "take", {{"noun", part.the()}});
  realm.things.move(part, player.id());
  if (was_stock) restock(realm);
}

void award(Realm& realm, Player& player, const std::string& kind, int count) {
  const Thing sample{{.count = count}, &realm.content.kinds.at(kind)};
  realm.tell(player, Type::info, "award", {{"noun", sample.a()}});
  realm.things.make({.kind_id = kind, .holder = player.id(), .count = count});
}

Actions handling_actions() {
  return {{"take", take_each}, {"loot", loot},  {"drop", drop}, {"throw", drop},
          {"put_in", put},     {"put_on", put}, {"give", give}, {"eat", eat}};
}

}  // namespace mud
