#include "play/actions.hpp"

namespace mud {
namespace {

/// So that one line cannot take many players' share of time.
constexpr int most_commands_in_a_line = 8;

/// A thing's own reply, such as a bell's, comes before the rules. It may carry through the zone.
bool has_own_reply(const Realm& realm, Player& player, const Command& command) {
  // These show more than the thing's own words, or do more.
  if (command.action == "examine" || command.action == "read" || command.noun.size() > 1) return false;
  const Thing* noun = noun_of(realm, command);
  const ById<std::string>& says =
      noun != nullptr ? noun->kind->says : realm.content.rooms.at(player.room()).says;
  const auto reply = says.find(command.action);
  if (reply == says.end()) return false;
  send(player, {Type::info, reply->second});
  if (const auto far = says.find(command.action + ".zone"); far != says.end())
    send(realm.players_in_zone_of(player.room()), {Type::info, far->second}, {&player});
  return true;
}

void perform(Realm& realm, const Actions& actions, Player& player, Command command) {
  if (const Thing* actor = realm.things.find(command.actor); actor != nullptr && actor != player.body)
    return realm.refuse(player, "order", {{"target", actor->the()}});
  if (has_own_reply(realm, player, command)) return;
  if (const auto action = actions.find(command.action); action != actions.end())
    return action->second(realm, player, command);
  // TOUCH may as well look, but a fallback is too loose a reason to take or attack.
  if (command.fallback == "examine") return actions.at("examine")(realm, player, command);
  const std::string tried = std::exchange(command.action, command.fallback);
  if (!has_own_reply(realm, player, command)) decline(realm, player, tried, noun_of(realm, command));
}

void obey(Realm& realm, const Actions& actions, Player& player, const Command& command) {
  // The nouns may not outlast the command.
  std::vector<std::string> deeds{command.action};
  for_each_noun(realm, command,
                [&](const Thing& each) { deeds.push_back(command.action + ' ' + each.kind_id); });
  if (!converse(realm, player, command)) perform(realm, actions, player, command);
  if (player.refused) return;
  for (const std::string& deed : deeds) record(realm, player, {Deed::Kind::other, deed});
}

void act(Realm& realm, const Actions& actions, Player& player, const hearken::Result& result) {
  const Command* command = result.command();
  // What the parser understood may quote a password.
  if (result.message && (command == nullptr || command->action != "register"))
    send(player, {result.error() != nullptr ? Type::error : Type::system, result.message->text});
  if (const hearken::Speech* speech = result.speech()) speak(realm, player, *speech);
  if (command != nullptr) obey(realm, actions, player, *command);
}

}  // namespace

Actions all_actions(const Content& content) {
  Actions actions;
  for (const auto group :
       {admin_actions, chanting_actions, door_actions, fighting_actions, gear_actions, handling_actions,
        looking_actions, moving_actions, party_actions, status_actions, talking_actions, trading_actions})
    actions.merge(group());
  for (const auto& [id, ability] : content.rules.abilities) actions[id] = use_ability;
  for (const auto& [id, social] : content.socials) actions[id] = gesture;
  return actions;
}

void play_line(Realm& realm, const Actions& actions, Player& player, const std::string& line) {
  const auto [first, rest] = split_first_word(line);
  // To the parser an empty line means WAIT. In a MUD it asks for the prompt.
  if (first.empty()) return;
  if (first != "!" || !rest.empty()) player.last_line = line;
  if (player.last_line.empty()) return realm.refuse(player, "repeat.nothing");

  player.refused = false;
  hearken::Result result = player.session.parse(player.last_line, player.scene);
  for (int done = 1;; ++done) {
    act(realm, actions, player, result);
    if (!result.more || player.refused || player.leaving) return;
    if (done == most_commands_in_a_line)
      return realm.refuse(player, "chain.long", {{"most", std::to_string(done)}});
    result = player.session.next(player.scene);
  }
}

void for_each_noun(Realm& realm, const Command& command, const std::function<void(const Thing&)>& deed) {
  for (const std::string& id : command.noun) {
    if (const Thing* thing = realm.things.find(id)) deed(*thing);
  }
}

const Thing* noun_of(const Realm& realm, const Command& command) {
  return command.noun.empty() ? nullptr : realm.things.find(command.noun.front());
}

const Thing* second_of(const Realm& realm, const Command& command) {
  return command.second.empty() ? nullptr : realm.things.find(command.second.front());
}

std::string choice_of(const Command& command) {
  const auto slot = command.own_slots.find("choice");
  return slot != command.own_slots.end() ? slot->second.front() : in_small_letters(command.text);
}

void decline(const Realm& realm, Player& player, const std::string& action, const Thing* thing) {
  const Arguments arguments{{"noun", thing != nullptr ? thing->the() : ""}};
  const std::string own = realm.text("default." + action, arguments);
  send(player, {Type::error, own.empty() ? realm.text("default", arguments) : own});
}

}  // namespace mud
