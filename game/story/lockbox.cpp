#include "story/story.hpp"

namespace story::lockbox {
namespace {

void set_up(Turn& turn, Dice& dice) {
  std::vector<std::string> places;
  for (const auto& [id, thing] : turn.state()) {
    if (thing.traits.contains("hiding_place")) places.push_back(id);
  }
  turn.move("brass_key", places.at(dice.below(places.size())));
  turn.change("brass_key", {}, "concealed");
  turn.set("lockbox_digit", dice.below(10));
}

bool instead(Turn& turn, const Act& act) {
  const bool forced = (act.noun == "lockbox" && act.second == "crowbar") ||
                      (act.noun == "crowbar" && act.second == "lockbox");
  return forced && turn.is("lockbox", "locked") && turn.tell("lockbox", "attack");
}

void after(Turn& turn) {
  if (!turn.is("lockbox", "locked")) turn.set("box_unlocked");
  if (turn.tried("examine", "card")) turn.set("card_read");
}

}  // namespace

Module make() { return {{instead, after}, set_up}; }

}  // namespace story::lockbox
