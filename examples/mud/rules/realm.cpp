#include "rules/realm.hpp"

#include <algorithm>
#include <cctype>

namespace mud {
namespace {

template <typename Test>
std::vector<Player*> players_where(const Realm& realm, const Test& test) {
  std::vector<Player*> found;
  for (const auto& [id, player] : realm.players) {
    if (test(*player)) found.push_back(player.get());
  }
  return found;
}

}  // namespace

Realm::Realm(const Content& of, unsigned seed)
    : content{of}, things{of.atlas}, shortages(of.life.spawns.size()), dice{seed} {}

Player* Realm::player(std::string_view id) const {
  const auto found = players.find(id);
  return found != players.end() ? found->second.get() : nullptr;
}

std::vector<Player*> Realm::players_in(std::string_view room) const {
  return players_where(*this, [&](const Player& each) { return each.room == room; });
}

std::vector<Player*> Realm::players_in_area_of(const std::string& room) const {
  const std::string& area = content.life.areas.at(room);
  return players_where(*this, [&](const Player& each) { return content.life.areas.at(each.room) == area; });
}

std::vector<Player*> Realm::fighting(std::string_view foe) const {
  return players_where(*this, [&](const Player& each) { return each.foe == foe; });
}

std::string Realm::text(std::string_view message, Arguments arguments) const {
  if (!has_text(message)) return {};
  std::string words = content.atlas.lexicon.message(message, std::move(arguments)).text;
  if (!words.empty())
    words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(words.front())));
  return words;
}

void Realm::tell(Player& to, Type type, std::string_view message, Arguments arguments) const {
  send(to, {type, text(message, std::move(arguments))});
}

void Realm::refuse(Player& to, std::string_view message, Arguments arguments) const {
  tell(to, Type::error, message, std::move(arguments));
}

void Realm::narrate(Player& actor, Type type, const std::string& message, Arguments arguments,
                    const std::string& target) const {
  arguments["actor"] = actor.name;
  if (!target.empty()) arguments["target"] = the(target);
  tell(actor, type, message, arguments);
  Player* other = player(target);
  if (other != nullptr) tell(*other, type, message + ".target", arguments);
  send(players_in(actor.room), {type, text(message + ".room", std::move(arguments))}, {&actor, other});
}

void send(Player& to, const Message& message) {
  if (message.type == Type::error) to.refused = true;
  if (!message.text.empty()) to.link.send(message);
}

void send(const std::vector<Player*>& audience, const Message& message,
          std::initializer_list<const Player*> except) {
  for (Player* each : audience) {
    if (std::ranges::find(except, each) == except.end()) send(*each, message);
  }
}

}  // namespace mud
