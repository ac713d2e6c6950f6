#include <algorithm>

#include "rules/actions.hpp"

namespace mud {
namespace {

constexpr std::size_t most_carried = 20;

bool has_room_for(const Realm& realm, const Player& player, const std::string& id) {
  return realm.is(id, "gold") || realm.things.view().contents(player.id()).size() < most_carried;
}

/// The part of a stack that the command means. Empty, with an error, if it has no such part.
std::string portion(Realm& realm, Player& player, const Command& command, const std::string& id) {
  if (!command.number || !realm.is(id, "gold")) return id;
  if (*command.number >= 1 && *command.number <= realm.things.state().at(id).count)
    return realm.things.split(id, static_cast<int>(*command.number));
  realm.refuse(player, "gold.amount", {{"noun", realm.the(id)}});
  return {};
}

/// The world model speaks only to the actor. Messages of the same name tell the room, and a door's far side.
void tell_others(const Realm& realm, const Player& player, const world::Passage& passage) {
  Arguments arguments = passage.arguments;
  arguments["actor"] = player.name;
  send(realm.players_in(player.room), {Type::info, realm.text(passage.key + ".room", arguments)}, {&player});
  if (!realm.is(passage.about, "door")) return;
  for (const std::string& room : realm.content.atlas.things.at(passage.about).rooms) {
    if (room != player.room)
      send(realm.players_in(room), {Type::info, realm.text(passage.key + ".far", arguments)});
  }
}

void feel_effects(Realm& realm, Player& player, const world::Act& act) {
  const Stats& stats = realm.content.stats(act.noun);
  const std::string kind = world::kind_of(act.noun);
  if (act.action == "eat" && stats.heals > 0 && !player.refused) {
    player.wounds = std::max(player.wounds - stats.heals, 0);
    realm.tell(player, Type::info, "healed", {{"health", std::to_string(player.health())}});
  }
  if (act.action == "read" && !stats.teaches.empty() && player.studied.insert(kind).second) {
    player.talk.set_skill(stats.teaches, player.talk.skill(stats.teaches) + stats.skill);
    realm.tell(player, Type::quest, kind + ".learnt");
  }
  // A thing's own reply, such as a bell's, may carry.
  const std::string event = kind + '.' + act.action;
  if (const std::string heard = realm.text(event + ".area", {{"actor", player.name}}); !heard.empty())
    send(realm.players_in_area_of(player.room), {Type::info, heard}, {&player});
}

void handle_one(Realm& realm, Player& player, const world::Act& act) {
  const bool looks = act.is({"look", "exits", "inventory", "examine", "read", "consult", "search", "look_in",
                             "look_under", "look_behind", "listen", "smell", "wait"});
  const bool has_reply = realm.has_text(world::kind_of(act.noun) + '.' + act.action) ||
                         realm.has_text(world::kind_of(act.noun) + '.' + act.fallback);
  for (const world::Passage& passage : realm.things.perform(player.self, act)) {
    const bool worked = realm.has_text(passage.key + ".room") || passage.key.starts_with("contents.");
    send(player, {looks || has_reply || worked ? Type::info : Type::error, passage.text});
    tell_others(realm, player, passage);
  }
  feel_effects(realm, player, act);
}

void look_at_player(const Realm& realm, Player& player, const Player& other) {
  const Arguments arguments{{"level", std::to_string(other.level())},
                            {"hurt", other.wounds > 0 ? "yes" : ""},
                            {"health", std::to_string(other.health())}};
  if (&other == &player) return realm.tell(player, Type::info, "examine.self", arguments);
  realm.narrate(player, Type::info, "examine.player", arguments, other.id());
}

}  // namespace

void handle(Realm& realm, Player& player, const Command& command) {
  world::Act act{.action = command.action,
                 .second = command.second.empty() ? "" : command.second.front(),
                 .direction = command.direction,
                 .fallback = command.fallback,
                 .verb = command.verb};
  if (command.noun.empty()) handle_one(realm, player, act);
  for (const std::string& id : command.noun) {
    const auto exists = [&](const std::string& each) { return realm.things.state().contains(each); };
    // An earlier noun of a list may have used this one up.
    if (!exists(id) || (!act.second.empty() && !exists(act.second))) continue;
    const Player* other = realm.player(id);
    if (other != nullptr &&
        (act.is({"examine", "read", "consult", "search", "look_in"}) || act.fallback == "examine")) {
      look_at_player(realm, player, *other);
    } else if (act.is({"take", "buy", "wear"}) && !realm.things.view(player.self).held(id) &&
               !has_room_for(realm, player, id)) {
      return realm.refuse(player, "hands.full");
    } else if (act.noun = portion(realm, player, command, id); !act.noun.empty()) {
      handle_one(realm, player, act);
    }
  }
  if (act.is({"buy", "take"})) restock(realm, Restock::when_due);
}

void buy(Realm& realm, Player& player, const Command& command) {
  // A seller shows one of each thing at a time, so the second of BUY 2 PIES is a pie that is already owned.
  for (const std::string& id : command.noun) {
    Command one = command;
    one.noun = {id};
    for (const std::string& seller : realm.things.contents(player.room)) {
      if (!realm.things.state().contains(id) || !realm.is(seller, "person") ||
          realm.player(seller) != nullptr)
        continue;
      if (const auto stock = realm.things.of_kind(world::kind_of(id), seller); !stock.empty())
        one.noun = {stock.front()};
    }
    handle(realm, player, one);
    if (player.refused) return;
  }
  if (command.noun.empty()) handle(realm, player, command);
}

void give(Realm& realm, Player& player, const Command& command) {
  const Player* other = realm.player(command.second.front());
  for (const std::string& id : command.noun) {
    if (!realm.things.state().contains(id)) continue;
    if (!realm.things.view(player.self).held(id)) {
      realm.refuse(player, "drop.not_held", {{"noun", realm.the(id)}});
    } else if (other == nullptr || other == &player) {
      return realm.refuse(player, "default.give");
    } else if (!has_room_for(realm, *other, id)) {
      return realm.refuse(player, "give.full", {{"target", other->name}});
    } else if (const std::string gift = portion(realm, player, command, id); !gift.empty()) {
      realm.narrate(player, Type::social, "give", {{"noun", realm.things.view().a(gift)}}, other->id());
      realm.things.move(gift, other->id());
    }
  }
}

void award(Realm& realm, Player& player, const std::string& kind, int count) {
  const world::View view = realm.things.view();
  const std::string name =
      view.is(kind, "gold") ? view.text("gold.listed", {{"count", std::to_string(count)}}) : view.a(kind);
  const bool fits = has_room_for(realm, player, kind);
  realm.things.make(kind, fits ? player.id() : player.room, count);
  realm.tell(player, Type::info, fits ? "award" : "award.dropped", {{"noun", name}});
}

}  // namespace mud
