#include "play/actions.hpp"

namespace mud {
namespace {

namespace dialogue = hearken::dialogue;

/// Shows the news, pays for what is complete, and then does what the script has asked for.
void report(Realm& realm, Player& player, const std::vector<dialogue::QuestNews>& news) {
  for (const dialogue::QuestNews& each : news) {
    send(player, {Type::quest, each.text});
    const auto quest = realm.content.quests.find(each.quest);
    if (each.kind != dialogue::QuestNews::Kind::completed || quest == realm.content.quests.end()) continue;
    const int amount = experience_from(realm.rules, quest->second.experience, quest->second.level,
                                       realm.level(*player.body));
    player.effects.emplace_back([&realm, &player, amount] { gain_experience(realm, player, amount); });
  }
  for (const auto& effect : std::exchange(player.effects, {})) effect();
}

dialogue::Activity activity_of(const Realm& realm, const Player& player, std::string_view id) {
  const Thing* character = realm.things.find(id);
  if (character == nullptr) return dialogue::Activity::idle;
  const Thing* foe = realm.foe_of(*character);
  if (foe == player.body || realm.foe_of(*player.body) == character)
    return dialogue::Activity::fighting_player;
  if (foe != nullptr) return dialogue::Activity::fighting;
  return character->is("resting") ? dialogue::Activity::resting : dialogue::Activity::idle;
}

bool show_reply(Realm& realm, Player& player, const std::optional<dialogue::Reply>& reply) {
  if (!reply) return false;
  send(player, {Type::social, reply->narration});
  send(player, {Type::social, reply->speech});
  overhear(realm, player, reply->language);
  for (const dialogue::Stack& stack : reply->taken) {
    if (const Thing* gift = realm.things.find(stack.id))
      realm.things.destroy(realm.things.split(*gift, stack.count));
  }
  report(realm, player, reply->news);
  return true;
}

}  // namespace

dialogue::Host dialogue_host(Realm* realm, Player* player) {
  using dialogue::Call;
  dialogue::Host host;
  if (player != nullptr) {
    host.player_id = player->id();
    host.player_name = player->name;
  }
  host.reference = [=](std::string_view id) {
    const Thing* thing = realm->things.find(id);
    return thing != nullptr ? thing->kind_id : std::string{id};
  };
  host.activity = [=](std::string_view id) { return activity_of(*realm, *player, id); };
  host.carried = [=] {
    std::vector<dialogue::Stack> stacks;
    for (const Thing* each : realm->things.contents(player->id())) stacks.push_back({each->id, each->count});
    return stacks;
  };
  host.conditions["level"] = [=](const Call& call) {
    return realm->level(*player->body) >= std::stoi(call.argument);
  };
  // Effects wait until the words that go with them have been shown.
  const auto later = [player](auto effect) {
    return [=](const Call& call) { player->effects.emplace_back([=] { effect(call.argument); }); };
  };
  host.effects["hand"] = later([=](const std::string& kind) { award(*realm, *player, kind); });
  host.effects["pay"] =
      later([=](const std::string& sum) { award(*realm, *player, gold_kind, std::stoi(sum)); });
  host.effects["experience"] =
      later([=](const std::string& amount) { gain_experience(*realm, *player, std::stoi(amount)); });
  host.effects["summon"] = later([=](const std::string& spawn) { restock(*realm, spawn); });
  return host;
}

bool converse(Realm& realm, Player& player, const Command& command) {
  const auto reply = player.talk.edit().respond(command, player.host);
  if (reply) realm.narrate(*player.body, Type::social, "talk", {}, realm.things.find(reply->character));
  return show_reply(realm, player, reply);
}

bool converse(Realm& realm, Player& player, const hearken::Speech& speech) {
  return show_reply(realm, player, player.talk.edit().respond(speech, player.host));
}

void record(Realm& realm, Player& player, const Deed& deed) {
  report(realm, player, player.talk.edit().record(deed, player.host));
}

void start_quest(Realm& realm, Player& player, const std::string& quest) {
  report(realm, player, player.talk.edit().start_quest(quest, player.host));
}

void fail_quest(Realm& realm, Player& player, const std::string& quest) {
  report(realm, player, player.talk.edit().fail_quest(quest, player.host));
}

void change_standing(Player& player, const ById<int>& changes) {
  for (const auto& [faction, change] : changes)
    player.talk.edit().set_standing(faction, player.talk->standing(faction) + change);
}

}  // namespace mud
