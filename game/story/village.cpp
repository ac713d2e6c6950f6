#include "story/story.hpp"

namespace story::village {
namespace {

bool shake_tree(Turn& turn) {
  if (turn.has("quince_down")) return turn.tell("tree", "bare");
  turn.change("quince", "out_of_reach", {});
  turn.move("quince", turn.here());
  turn.set("quince_down");
  return turn.tell("tree", "shaken");
}

bool cross(Turn& turn) {
  if (turn.has("obed_gone")) {
    if (!turn.present("oar")) return turn.tell("boat", "one_oar");
    turn.move("oar", {});
    turn.say("crossing.alone");
  } else {
    if (!turn.has("obed_willing")) return turn.tell("boat", "go.barred");
    turn.say("crossing.together");
  }
  turn.set("crossed");
  arrive(turn, "lighthouse");
  return true;
}

bool instead(Turn& turn, const Act& act) {
  const bool at_tree = act.noun == "tree" && act.is({"shake", "push", "pull", "attack", "climb"});
  const bool at_quince = act.is({"throw", "use"}) && (act.second == "quince" || act.second == "tree");
  if (at_tree || (at_quince && turn.portable(act.noun) && !turn.has("quince_down"))) return shake_tree(turn);
  if (act.noun == "phrasebook" && act.is({"examine", "read", "open", "consult", "use"}) &&
      turn.held(act.noun)) {
    turn.set("skerrish");
    return turn.tell("phrasebook", "studied");
  }
  if (turn.here() != "jetty") return false;
  const bool boards =
      act.is({"enter", "ride", "sit", "use", "row"}) && (act.noun == "boat" || act.noun.empty());
  return (boards || (act.is({"use"}) && act.noun == "oar") || (act.is({"go"}) && act.direction == "east")) &&
         cross(turn);
}

/// The characters' scripts set facts, and the world follows.
void after(Turn& turn) {
  if (turn.holder("phrasebook") != "tansy") turn.set("has_phrasebook");
  if (turn.has("obed_gone") || turn.has("obed_willing")) turn.set("obed_settled");
  if (turn.has("obed_gone") && !turn.holder("obed").empty()) {
    if (turn.holder("oar") == "obed") turn.move("oar", "jetty");
    turn.move("obed", {});
  }
}

void choices(const View& /*view*/, const std::string& id, std::vector<Act>& acts) {
  if (id == "tree") acts.push_back({"shake", id});
}

}  // namespace

Module make() { return {.rules = {instead, after}, .choices = choices}; }

}  // namespace story::village
