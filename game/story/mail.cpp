#include "story/story.hpp"

namespace story::mail {
namespace {

/// The letter leaves the player's hands only for the keeper's, so that the game stays winnable.
bool instead(Turn& turn, const Act& act) {
  if (act.noun != "letter" || !act.is({"drop", "throw", "put_in", "put_on", "put_under"})) return false;
  return turn.tell("letter", "kept");
}

void after(Turn& turn) {
  if (turn.has("delivered")) turn.me().ending = turn.has("obed_gone") ? "alone" : "together";
}

}  // namespace

Module make() { return {.rules = {instead, after}}; }

}  // namespace story::mail
