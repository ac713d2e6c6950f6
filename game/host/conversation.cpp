#include "host/conversation.hpp"

namespace game {

namespace dialogue = hearken::dialogue;

dialogue::Host dialogue_host(world::Turn* turn) {
  using dialogue::Call;
  dialogue::Host host;
  host.reference = world::kind_of;
  host.conditions["fact"] = [turn](const Call& call) { return turn->has(call.argument); };
  host.conditions["has"] = [turn](const Call& call) { return turn->holder(call.argument) == call.character; };
  host.effects["set"] = [turn](const Call& call) { turn->set(call.argument); };
  host.effects["hand"] = [turn](const Call& call) {
    if (turn->holder(call.argument) == call.character) turn->move(call.argument, turn->player().id);
  };
  host.effects["use_up"] = [turn](const Call& call) { turn->move(call.argument, {}); };
  host.carried = [turn] {
    std::vector<dialogue::Stack> stacks;
    for (const std::string& id : turn->contents(turn->player().id))
      stacks.push_back({id, turn->thing(id).count});
    return stacks;
  };
  return host;
}

std::optional<dialogue::Reply> converse(world::Turn& turn, dialogue::Player& talk,
                                        const hearken::Result& result) {
  // A language is learnt in the world, as a fact of the same name.
  if (turn.has("skerrish")) talk.set_skill("skerrish", dialogue::fluent);
  auto reply = talk.respond(result, dialogue_host(&turn));
  if (!reply) return reply;
  turn.print(reply->text);
  for (const dialogue::Stack& stack : reply->taken) {
    if (turn.held(stack.id)) turn.move(stack.id, reply->character);
  }
  return reply;
}

}  // namespace game
