#include <utility>

#include "rules/actions.hpp"

namespace mud {
namespace {

namespace dialogue = hearken::dialogue;

void report(Player& player, const std::vector<dialogue::QuestNews>& news) {
  for (const dialogue::QuestNews& each : news) send(player, {Type::quest, each.text});
}

dialogue::Activity activity_of(const Realm& realm, const Player& player, std::string_view id) {
  if (player.foe == id) return dialogue::Activity::fighting_player;
  return realm.fighting(id).empty() ? dialogue::Activity::idle : dialogue::Activity::fighting;
}

/// Effects wait until the words that go with them have been shown.
void run_effects(Player& player) {
  for (const auto& effect : std::exchange(player.effects, {})) effect();
}

}  // namespace

dialogue::Host dialogue_host(Realm* realm, Player* player) {
  using dialogue::Call;
  dialogue::Host host;
  if (player != nullptr) {
    host.player_id = player->id();
    host.player_name = player->name;
  }
  host.reference = world::kind_of;
  host.activity = [=](std::string_view id) { return activity_of(*realm, *player, id); };
  host.carried = [=] {
    std::vector<dialogue::Stack> stacks;
    for (const std::string& id : realm->things.contents(player->id()))
      stacks.push_back({id, realm->things.state().at(id).count});
    return stacks;
  };
  const auto later = [player](auto effect) {
    return [=](const Call& call) { player->effects.emplace_back([=] { effect(call.argument); }); };
  };
  host.effects["hand"] = later([=](const std::string& kind) { award(*realm, *player, kind); });
  host.effects["pay"] =
      later([=](const std::string& sum) { award(*realm, *player, "gold", std::stoi(sum)); });
  host.effects["experience"] =
      later([=](const std::string& amount) { gain_experience(*realm, *player, std::stoi(amount)); });
  host.effects["summon"] = later([=](const std::string& kind) { restock(*realm, Restock::at_once, kind); });
  return host;
}

bool converse(Realm& realm, Player& player, const hearken::Result& result) {
  const auto reply = player.talk.respond(result, dialogue_host(&realm, &player));
  if (!reply) {
    // Greeting another player must not turn every later line into speech.
    if (player.talk.talking_to().empty()) player.session.end_conversation();
    return false;
  }
  if (result.speech() == nullptr) realm.narrate(player, Type::social, "talk", {}, reply->character);
  send(player, {Type::social, reply->narration});
  send(player, {Type::social, reply->speech});
  for (const dialogue::Stack& stack : reply->taken)
    realm.things.destroy(realm.things.split(stack.id, stack.count));
  report(player, reply->news);
  run_effects(player);
  if (reply->ends) {
    end_conversation(player);
  } else {
    player.session.start_conversation(reply->character);
  }
  return true;
}

void end_conversation(Player& player) {
  player.session.end_conversation();
  player.talk.end_conversation();
}

void record(Realm& realm, Player& player, const dialogue::Deed& deed) {
  report(player, player.talk.record(deed, dialogue_host(&realm, &player)));
  run_effects(player);
}

void start_tutorial(Realm& realm, Player& player) {
  report(player, player.talk.start_quest(realm.content.life.tutorial, dialogue_host(&realm, &player)));
  run_effects(player);
}

}  // namespace mud
