#include "play/actions.hpp"

namespace mud {
namespace {

void tell_party(const Realm& realm, const Player& member, const std::string& message,
                const Arguments& arguments) {
  send(realm.party_of(member), {Type::social, realm.text(message, arguments)});
}

/// A party ends when its leader goes, or is left alone.
void leave_party(Realm& realm, Player& player) {
  if (player.party.empty()) return;
  Players rest = realm.party_of(player);
  std::erase(rest, &player);
  const bool ends = player.party == player.name || rest.size() < 2;
  player.party.clear();
  realm.tell(player, Type::social, "party.leave");
  send(rest, {Type::social, realm.text("party.leave.room", {{"actor", player.name}, {"ends", flag(ends)}})});
  if (!ends) return;
  for (Player* each : rest) each->party.clear();
}

void stop_following(Realm& realm, Player& player) {
  Player* leader = realm.player_called(std::exchange(player.leader, {}));
  if (leader == nullptr) return;
  realm.tell(player, Type::social, "unfollow", {{"target", leader->name}});
  realm.tell(*leader, Type::social, "unfollow.target", {{"actor", player.name}});
}

void follow(Realm& realm, Player& player, const Command& command) {
  const Thing* other = noun_of(realm, command);
  if (other == nullptr || other == player.body) {
    if (player.leader.empty()) return realm.refuse(player, "follow.nobody");
    return stop_following(realm, player);
  }
  if (other->player == nullptr) return realm.refuse(player, "follow.not_player", {{"target", other->the()}});
  if (player.leader != other->player->name) stop_following(realm, player);
  player.leader = other->player->name;
  realm.narrate(*player.body, Type::social, "follow", {}, other);
}

void show_party(const Realm& realm, Player& player) {
  if (player.party.empty()) return realm.tell(player, Type::info, "party.none");
  std::string lines;
  for (const Player* each : realm.party_of(player)) {
    add_line(lines, realm.text("party.line", {{"name", each->name},
                                              {"leads", flag(each->name == player.party)},
                                              {"level", std::to_string(realm.level(*each->body))},
                                              {"class", class_of(realm.rules, *each->sheet).name},
                                              {"health", std::to_string(realm.health(*each->body))},
                                              {"full", std::to_string(realm.full_health(*each->body))},
                                              {"room", realm.content.rooms.at(each->room()).title}}));
  }
  send(player, {Type::info, lines});
}

void enlist(Realm& realm, Player& player, const Thing& other) {
  Player* recruit = other.player;
  const Arguments arguments{{"target", other.the()}, {"actor", player.name}};
  if (recruit == &player) return show_party(realm, player);
  if (!player.party.empty() && player.party != player.name) return realm.refuse(player, "party.not_leader");
  // Following is how a player consents.
  if (recruit == nullptr || recruit->leader != player.name)
    return realm.refuse(player, "party.not_following", arguments);
  if (recruit->party == player.name) return realm.tell(player, Type::info, "party.already", arguments);
  leave_party(realm, *recruit);
  recruit->party = player.party = player.name;
  tell_party(realm, player, "party.join", arguments);
}

void group(Realm& realm, Player& player, const Command& command) {
  if (command.noun.empty()) return show_party(realm, player);
  for_each_noun(realm, command, [&](const Thing& each) { enlist(realm, player, each); });
}

void ungroup(Realm& realm, Player& player, const Command& command) {
  if (player.party.empty()) return realm.refuse(player, "party.none");
  Player* member = command.text.empty() ? &player : realm.player_called(as_name(command.text));
  if (member == nullptr || member->party != player.party) return realm.refuse(player, "party.stranger");
  if (member != &player && player.party != player.name) return realm.refuse(player, "party.not_leader");
  if (member->leader == member->party) stop_following(realm, *member);
  leave_party(realm, *member);
}

void assist(Realm& realm, Player& player, const Command& command) {
  const Thing* ally = noun_of(realm, command);
  for (const Player* each : realm.party_here(player)) {
    if (ally == nullptr && each != &player && realm.foe_of(*each->body) != nullptr) ally = each->body;
  }
  const Thing* foe = ally != nullptr ? realm.foe_of(*ally) : nullptr;
  if (foe == nullptr)
    return realm.refuse(player, "assist.needless", {{"target", ally != nullptr ? ally->the() : ""}});
  if (foe == realm.foe_of(*player.body)) return realm.refuse(player, "attack.already");
  if (start_fight(realm, player, *foe)) realm.narrate(*player.body, Type::combat, "assist", {}, ally);
}

void party_say(Realm& realm, Player& player, const Command& command) {
  if (player.party.empty()) return realm.refuse(player, "party.none");
  tell_party(realm, player, "party.say", {{"actor", player.name}, {"words", command.text}});
}

}  // namespace

void break_ties(Realm& realm, Player& player) {
  disengage(realm, *player.body);
  leave_party(realm, player);
  for (const auto& [name, other] : realm.players) {
    if (other->leader == player.name) stop_following(realm, *other);
    // A guest's name is free for anyone once they have gone.
    if (other->last_teller == player.name && !player.registered) other->last_teller.clear();
  }
}

Actions party_actions() {
  return {{"follow", follow},   {"unfollow", follow}, {"group", group},
          {"ungroup", ungroup}, {"assist", assist},   {"gtell", party_say}};
}

}  // namespace mud
