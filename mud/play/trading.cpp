#include "play/actions.hpp"

namespace mud {
namespace {

/// The one who is named, or else the first here with wares. Null, after an error, if nobody will trade.
const Thing* find_trader(const Realm& realm, Player& player, const Thing* named) {
  for (const Thing* each : realm.things.contents(player.room(), "creature")) {
    if (each->kind->creature->sells.empty() || (named != nullptr && each != named)) continue;
    if (realm.foe_of(*each) == nullptr) return each;
    realm.refuse(player, "trade.busy", {{"target", each->the()}});
    return nullptr;
  }
  realm.refuse(player, "trade.nobody", {{"target", named != nullptr ? named->the() : ""}});
  return nullptr;
}

/// The ware that is like a thing, which may be one that the buyer has already.
const Thing* ware_like(const Realm& realm, const Player& player, const Thing& thing) {
  if (thing.is("ware")) return &thing;
  for (const Thing* seller : realm.things.contents(player.room(), "creature")) {
    if (const Thing* ware = realm.things.find(seller->id + '/' + thing.kind_id)) return ware;
  }
  return nullptr;
}

void list_wares(Realm& realm, Player& player, const Command& command) {
  const Thing* seller = find_trader(realm, player, noun_of(realm, command));
  if (seller == nullptr) return;
  std::string lines = realm.text("list", {{"target", seller->the()}});
  for (const Thing* ware : realm.things.contents(seller->id, "ware"))
    add_line(lines,
             realm.phrase("list.line", {{"noun", ware->a()}, {"price", std::to_string(ware->kind->price)}}));
  send(player, {Type::info, lines});
}

void buy_one(Realm& realm, Player& player, const Command& command, const Thing& named) {
  const Thing* ware = ware_like(realm, player, named);
  const Thing* seller =
      find_trader(realm, player, ware != nullptr ? realm.things.find(ware->holder) : nullptr);
  if (seller == nullptr) return;
  // The player asked for a word, and whatever else here answers to it is beside the point.
  if (ware == nullptr) return realm.refuse(player, "buy.unsold", {{"target", seller->the()}});
  const auto count = amount_of(realm, player, command, *ware, 1);
  if (!count) return;
  const int price = ware->kind->price * *count;
  const Arguments arguments{{"noun", stacked(std::vector(*count, ware->a())).front()},
                            {"price", std::to_string(price)}};
  if (realm.gold(player) < price) return realm.refuse(player, "buy.too_dear", arguments);
  if (!can_carry(realm, player, player, ware->is("stack") ? 0 : *count)) return;
  realm.things.destroy(realm.things.split(*realm.things.held(player.id(), gold_kind), price));
  for (int made = 0; made < *count; ++made)
    realm.things.make({.kind_id = ware->kind_id, .holder = player.id()});
  realm.narrate(*player.body, Type::info, "buy", arguments, seller);
}

void buy(Realm& realm, Player& player, const Command& command) {
  for_each_noun(realm, command, [&](const Thing& each) { buy_one(realm, player, command, each); });
}

void sell(Realm& realm, Player& player, const Command& command) {
  const Thing* buyer = find_trader(realm, player, second_of(realm, command));
  if (buyer == nullptr) return;
  for_each_noun(realm, command, [&](const Thing& thing) {
    if (!holds(realm, player, thing)) return;
    const Arguments refusal{{"noun", thing.the()}, {"target", buyer->the()}};
    const int each = thing.kind->price * realm.rules.sale_percent / 100;
    if (each == 0 || thing.kind_id == gold_kind) return realm.refuse(player, "sell.worthless", refusal);
    if (!realm.things.contents(thing.id).empty()) return realm.refuse(player, "sell.full", refusal);
    constexpr int most_sold_at_once = 1000;
    const auto count = amount_of(realm, player, command, thing, thing.count);
    if (!count) return;
    const Thing& part = realm.things.split(thing, std::min(*count, most_sold_at_once));
    const int price = each * part.count;
    realm.narrate(*player.body, Type::info, "sell", {{"noun", part.the()}, {"price", std::to_string(price)}},
                  buyer);
    realm.things.destroy(part);
    realm.things.make({.kind_id = gold_kind, .holder = player.id(), .count = price});
  });
}

}  // namespace

Actions trading_actions() { return {{"list", list_wares}, {"buy", buy}, {"sell", sell}}; }

}  // namespace mud
