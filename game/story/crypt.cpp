#include "story/story.hpp"

namespace story::crypt {
namespace {

bool pry_tomb(Turn& turn, const std::string& tool) {
  if (turn.is("tomb", "open")) return turn.tell("tomb", "is.open");
  if (tool != "crowbar") return turn.tell("tomb", tool.empty() ? "too_heavy" : "wrong_lever");
  if (!get_hold_of(turn, "crowbar")) return true;
  turn.change("tomb", "closed", "open");
  turn.set("tomb_open");
  return turn.tell("tomb", "pried");
}

bool at_tomb(Turn& turn, const Act& act) {
  if (act.noun == "tomb" && act.is({"open", "unlock", "push", "pull", "lift", "attack", "take_off"})) {
    return pry_tomb(turn, act.second.empty() && turn.held("crowbar") ? "crowbar" : act.second);
  }
  const bool on_tomb =
      act.second == "tomb" || (act.second.empty() && act.is({"use"}) && turn.present("tomb"));
  return act.noun == "crowbar" && on_tomb && turn.is("tomb", "closed") &&
         act.is({"use", "put_in", "put_under"}) && pry_tomb(turn, "crowbar");
}

bool throw_at_knight(Turn& turn, const std::string& missile) {
  if (!get_hold_of(turn, missile)) return true;
  turn.move(missile, turn.here());
  if (missile != "bell") return turn.tell("knight", "wrong_missile", {{"missile", turn.the(missile)}});
  turn.tell("knight", "relieved");
  turn.change("knight", "barring", {});
  turn.move("knight", {});
  // From now on his names are the armour's.
  turn.me().seen.erase("knight");
  turn.move("armour", turn.here());
  turn.set("knight_gone");
  return true;
}

/// Each near miss says what was right about it.
bool at_knight(Turn& turn, const Act& act) {
  const bool at_him = act.second == "knight";
  if (act.is({"throw"}) && (at_him || (act.noun == "bell" && act.second.empty())))
    return throw_at_knight(turn, act.noun);
  if (act.noun == "knight" && act.is({"attack", "cut", "touch", "push", "threaten"})) {
    const bool with_bell = act.second == "bell" || (act.second.empty() && turn.held("bell"));
    return turn.tell("knight", with_bell ? "bell_swung" : "parry");
  }
  if (act.noun != "bell") return at_him && act.is({"use"}) && turn.tell("knight", "wrong_gift");
  if (act.is({"throw"})) return turn.tell("knight", "wrong_target");
  if (act.is({"ring", "shake", "wave", "play"})) return turn.tell("knight", "bell_shaken");
  if (act.is({"attack", "knock"})) return turn.tell("knight", "bell_struck");
  return (at_him || act.is({"use"})) && turn.tell("knight", "bell_swung");
}

bool instead(Turn& turn, const Act& act) {
  return at_tomb(turn, act) || (turn.present("knight") && at_knight(turn, act));
}

void choices(const View& view, const std::string& id, std::vector<Act>& acts) {
  if (id == "bell") acts.push_back({"ring", id});
  if (id != "knight") return;
  acts.push_back({"attack", id});
  for (const std::string& held : view.contents(view.player().id)) acts.push_back({"throw", held, id});
}

}  // namespace

Module make() { return {.rules = {instead}, .choices = choices}; }

}  // namespace story::crypt
