#include "world/actions.hpp"

namespace world {
namespace {

bool can_take(Turn& turn, const std::string& id) {
  const std::string& holder = turn.holder(id);
  if (!turn.portable(id)) return !turn.tell(id, "default.take");
  if (turn.is(holder, "person")) return !turn.tell(id, "take.owned", {{"owner", turn.the(holder)}});
  if (turn.is(holder, "closed")) return !turn.tell(holder, "is.closed");
  return !turn.is(id, "out_of_reach") || !turn.tell(id, "take.out_of_reach");
}

bool take(Turn& turn, const Act& act) {
  if (!turn.portable(act.noun)) return false;
  if (turn.held(act.noun)) return turn.tell(act.noun, "take.already");
  if (!can_take(turn, act.noun)) return true;
  turn.move(act.noun, turn.player().id);
  return turn.tell(act.noun, "take.done");
}

bool drop(Turn& turn, const Act& act) {
  if (!turn.held(act.noun)) return turn.tell(act.noun, "drop.not_held");
  if (!turn.lit(turn.here())) return turn.tell(act.noun, "drop.dark");
  turn.move(act.noun, turn.here());
  return turn.tell(act.noun, "drop.done");
}

/// Whoever can be given a thing has answered before now.
bool give(Turn& turn, const Act& act) { return !turn.held(act.noun) && turn.tell(act.noun, "drop.not_held"); }

bool throw_thing(Turn& turn, const Act& act) {
  if (!get_hold_of(turn, act.noun)) return true;
  if (turn.is(act.second, "person")) return turn.tell(act.second, "throw.person");
  if (!turn.lit(turn.here())) return turn.tell(act.noun, "drop.dark");
  turn.move(act.noun, turn.here());
  return turn.tell(act.noun, "throw.done");
}

bool put(Turn& turn, const Act& act) {
  const bool inside = act.action == "put_in";
  if (act.second.empty()) return false;
  if (!turn.is(act.second, inside ? "container" : "supporter") || act.noun == act.second ||
      turn.within(act.second, act.noun)) {
    return turn.tell(act.second, "put.unsuitable");
  }
  if (inside && turn.is(act.second, "closed")) return turn.tell(act.second, "is.closed");
  if (!get_hold_of(turn, act.noun)) return true;
  turn.move(act.noun, act.second);
  return turn.tell(act.noun, act.action + ".done", {{"second", turn.the(act.second)}});
}

bool turn_key(Turn& turn, const Act& act) {
  const std::string& id = act.noun;
  const std::string& fitting = turn.atlas.things.at(id).key;
  const bool locking = act.action == "lock";
  if (fitting.empty()) return false;
  if (turn.is(id, "locked") == locking) return turn.tell(id, locking ? "is.locked" : "is.unlocked");
  const std::string key = act.second.empty() ? turn.held_of_kind(fitting) : act.second;
  if (key.empty()) return turn.tell(id, "key.missing");
  if (kind_of(key) != fitting) return turn.tell(key, "key.wrong");
  if (!get_hold_of(turn, key)) return true;
  turn.change(id, locking ? "unlocked" : "locked", locking ? "locked" : "unlocked");
  turn.change(id, "open", "closed");
  return turn.tell(id, act.action + ".done", {{"key", turn.the(key)}});
}

bool open(Turn& turn, const Act& act) {
  const std::string& id = act.noun;
  if (turn.is(id, "open")) return turn.tell(id, "is.open");
  if (!turn.is(id, "closed")) return false;
  if (turn.is(id, "locked") && !turn_key(turn, {"unlock", id, act.second})) return turn.tell(id, "is.locked");
  if (turn.is(id, "locked")) return true;
  turn.change(id, "closed", "open");
  turn.tell(id, "open.done");
  describe_contents(turn, id);
  return true;
}

bool close(Turn& turn, const Act& act) {
  if (turn.is(act.noun, "closed")) return turn.tell(act.noun, "is.closed");
  if (!turn.is(act.noun, "open")) return false;
  turn.change(act.noun, "open", "closed");
  return turn.tell(act.noun, "close.done");
}

bool wear(Turn& turn, const Act& act) {
  if (!turn.is(act.noun, "wearable")) return false;
  if (turn.is(act.noun, "worn")) return turn.tell(act.noun, "wear.already");
  if (!get_hold_of(turn, act.noun)) return true;
  turn.change(act.noun, {}, "worn");
  return turn.tell(act.noun, "wear.done");
}

bool take_off(Turn& turn, const Act& act) {
  if (!turn.is(act.noun, "worn")) return !turn.held(act.noun) && take(turn, act);
  turn.change(act.noun, "worn", {});
  return turn.tell(act.noun, "take_off.done");
}

bool eat(Turn& turn, const Act& act) {
  if (!turn.is(act.noun, "edible")) return false;
  if (!get_hold_of(turn, act.noun)) return true;
  turn.move(act.noun, {});
  return turn.tell(act.noun, "eat.done");
}

bool switch_light(Turn& turn, const Act& act) {
  if (!turn.is(act.noun, "light")) return false;
  const bool on = act.is({"switch_on", "burn"}) || (act.is({"switch", "use"}) && !turn.is(act.noun, "on"));
  if (turn.is(act.noun, "on") == on) return turn.tell(act.noun, on ? "is.on" : "is.off");
  // In hand, it cannot be lost in the dark that it leaves.
  if (!get_hold_of(turn, act.noun)) return true;
  const bool was_lit = turn.lit(turn.here());
  turn.change(act.noun, on ? "off" : "on", on ? "on" : "off");
  turn.tell(act.noun, on ? "switch_on.done" : "switch_off.done");
  if (turn.lit(turn.here()) != was_lit) describe_room(turn);
  return true;
}

bool buy(Turn& turn, const Act& act) {
  const int price = turn.atlas.things.at(act.noun).price;
  const std::string& seller = turn.holder(act.noun);
  if (price == 0 || !turn.is(seller, "person") || turn.held(act.noun)) return false;
  const View::Arguments terms{{"price", std::to_string(price)}, {"owner", turn.the(seller)}};
  if (!turn.spend(price)) return turn.tell(act.noun, "buy.too_dear", terms);
  turn.move(act.noun, turn.player().id);
  return turn.tell(act.noun, "buy.done", terms);
}

/// USE, and PUT KEY IN BOX, do whatever the thing is plainly for.
bool use(Turn& turn, const Act& act) {
  for (const std::string& id : act.second.empty() ? turn.visible() : std::vector{act.second}) {
    if (turn.atlas.things.at(id).key == kind_of(act.noun) && turn.is(id, "locked"))
      return turn_key(turn, {"unlock", id, act.noun});
  }
  if (act.action == "put_in") return put(turn, act);
  return switch_light(turn, act) || wear(turn, act);
}

}  // namespace

bool get_hold_of(Turn& turn, const std::string& id) {
  if (turn.held(id)) return true;
  if (!can_take(turn, id)) return false;
  turn.move(id, turn.player().id);
  return turn.tell(id, "take.first");
}

bool handle(Turn& turn, const Act& act) {
  static const ById<bool (*)(Turn&, const Act&)> actions{{"take", take},
                                                         {"drop", drop},
                                                         {"give", give},
                                                         {"throw", throw_thing},
                                                         {"put_in", use},
                                                         {"put_on", put},
                                                         {"open", open},
                                                         {"close", close},
                                                         {"lock", turn_key},
                                                         {"unlock", turn_key},
                                                         {"wear", wear},
                                                         {"take_off", take_off},
                                                         {"eat", eat},
                                                         {"switch_on", switch_light},
                                                         {"switch_off", switch_light},
                                                         {"switch", switch_light},
                                                         {"burn", switch_light},
                                                         {"buy", buy},
                                                         {"use", use}};
  const auto found = actions.find(act.action);
  return !act.noun.empty() && found != actions.end() && found->second(turn, act);
}

}  // namespace world
