#include "realm/realm.hpp"

#include <cctype>

namespace mud {
namespace {

template <typename Test>
Players players_where(const Realm& realm, const Test& test) {
  Players found;
  for (const auto& [name, player] : realm.players) {
    if (!player->dead && test(*player)) found.push_back(player.get());
  }
  return found;
}

}  // namespace

Realm::Realm(const Content& of, Dice& luck, Store* store)
    : content{of},
      rules{of.rules},
      dice{luck},
      things{of, store},
      spawners{store != nullptr ? store->spawners() : ById<Tick>{}} {}

Player* Realm::player_called(std::string_view name) const {
  const auto found = players.find(name);
  return found != players.end() ? found->second.get() : nullptr;
}

Players Realm::players_in(const std::string& room) const {
  return players_where(*this, [&](const Player& each) { return each.room() == room; });
}

Players Realm::players_in_zone_of(const std::string& room) const {
  const std::string& zone = content.rooms.at(room).zone;
  return players_where(*this, [&](const Player& each) { return content.rooms.at(each.room()).zone == zone; });
}

Players Realm::party_of(const Player& player) const {
  if (player.party.empty()) return {player_called(player.name)};
  return players_where(*this, [&](const Player& each) { return each.party == player.party; });
}

Players Realm::party_here(const Player& player) const {
  Players party = party_of(player);
  std::erase_if(party, [&](const Player* each) { return each->room() != player.room(); });
  return party;
}

const Thing* Realm::foe_of(const Thing& fighter) const {
  const auto found = foes.find(fighter.id);
  return found != foes.end() ? &things.at(found->second) : nullptr;
}

ThingList Realm::attackers_of(const Thing& fighter) const {
  ThingList attackers;
  for (const auto& [id, foe] : foes) {
    if (foe == fighter.id) attackers.push_back(&things.at(id));
  }
  return attackers;
}

bool Realm::is_stunned(const Thing& fighter) const {
  const auto found = stuns.find(fighter.id);
  return found != stuns.end() && found->second >= things.now();
}

int Realm::level(const Thing& creature) const {
  return creature.player != nullptr ? level_of(rules, *creature.player->sheet)
                                    : creature.kind->creature->level;
}

int Realm::full_health(const Thing& creature) const {
  return creature.player != nullptr ? mud::full_health(rules, *creature.player->sheet)
                                    : creature.kind->creature->health;
}

int Realm::gold(const Player& player) const {
  const Thing* purse = things.held(player.id(), gold_kind);
  return purse != nullptr ? purse->count : 0;
}

std::string Realm::phrase(std::string_view message, Arguments arguments) const {
  std::string words = content.lexicon.message(message, std::move(arguments)).text;
  // To the lexicon, an unknown id is its own text.
  if (words == message) words.clear();
  return words;
}

std::string Realm::text(std::string_view message, Arguments arguments) const {
  std::string words = phrase(message, std::move(arguments));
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

void Realm::narrate(const Thing& actor, Type type, const std::string& message, Arguments arguments,
                    const Thing* target) const {
  arguments["actor"] = actor.the();
  if (target != nullptr) arguments["target"] = target->the();
  Player* other = target != nullptr ? target->player : nullptr;
  if (actor.player != nullptr) tell(*actor.player, type, message, arguments);
  if (other != nullptr) tell(*other, type, message + ".target", arguments);
  send(players_in(actor.holder), {type, text(message + ".room", std::move(arguments))},
       {actor.player, other});
}

void add_line(std::string& lines, const std::string& line) {
  if (!line.empty()) lines.append(lines.empty() ? "" : "\n").append(line);
}

void send(Player& to, const Message& message) {
  if (message.type == Type::error) to.refused = true;
  if (!message.text.empty()) to.link->send(message);
}

void send(const Players& audience, const Message& message, std::initializer_list<const Player*> except) {
  for (Player* each : audience) {
    if (std::ranges::find(except, each) == except.end()) send(*each, message);
  }
}

}  // namespace mud
