#include "rules/actions.hpp"

namespace mud {
namespace {

constexpr std::size_t most_names_in_who = 100;

void score(Realm& realm, Player& player, const Command& /*command*/) {
  const int standing = player.talk.standing(realm.content.life.faction);
  realm.tell(player, Type::info, "score",
             {{"name", player.name},
              {"level", std::to_string(player.level())},
              {"health", std::to_string(player.health())},
              {"full", std::to_string(player.full_health())},
              {"experience", std::to_string(player.experience)},
              {"next", std::to_string(Player::experience_for(player.level() + 1))},
              {"gold", std::to_string(realm.things.view(player.self).gold())},
              {"standing", std::to_string(standing)},
              {"shunned", standing < 0 ? "yes" : ""}});
}

void quests(Realm& realm, Player& player, const Command& /*command*/) {
  send(player, {Type::quest, player.talk.quest_log(dialogue_host(&realm, &player))});
}

void who(Realm& realm, Player& player, const Command& /*command*/) {
  std::vector<std::string> names;
  for (const auto& [id, each] : realm.players) {
    if (names.size() < most_names_in_who) names.push_back(each->name);
  }
  realm.tell(player, Type::info, "who",
             {{"count", std::to_string(realm.players.size())}, {"list", realm.things.view().list(names)}});
}

void help(Realm& realm, Player& player, const Command& /*command*/) {
  realm.tell(player, Type::system, "help");
  if (player.admin) realm.tell(player, Type::system, "help.admin");
}

void output(Realm& realm, Player& player, const Command& command) {
  const std::string& style = command.own_slots.at("style").front();
  player.link.set_style(style == "json" ? Style::json : style == "plain" ? Style::plain : Style::colour);
  realm.tell(player, Type::system, "output", {{"style", style}});
}

void quit(Realm& /*realm*/, Player& player, const Command& /*command*/) { player.leaving = true; }

}  // namespace

Actions status_actions() {
  return {{"score", score}, {"status", score}, {"quests", quests}, {"hint", quests}, {"who", who},
          {"help", help},   {"about", help},   {"output", output}, {"quit", quit}};
}

}  // namespace mud
