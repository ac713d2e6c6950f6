#pragma once

#include <initializer_list>
#include <memory>
#include <random>

#include "content/content.hpp"
#include "rules/player.hpp"
#include "rules/things.hpp"

namespace mud {

using Arguments = hearken::Message::Arguments;

/// The shared state of a game, and the ways to tell players what happens in it.
struct Realm {
  Realm(const Content& of, unsigned seed);

  const Content& content;
  Things things;
  world::ById<std::unique_ptr<Player>> players;  ///< By the id of their body.
  world::ById<int> wounds;                       ///< Of creatures.
  std::vector<int> shortages;                    ///< For how many ticks each spawn has lacked something.
  std::minstd_rand dice;

  /// From 0 to `most`.
  int roll(int most) { return static_cast<int>(dice() % static_cast<unsigned>(most + 1)); }
  /// Null for anyone or anything else.
  Player* player(std::string_view id) const;
  std::vector<Player*> players_in(std::string_view room) const;
  std::vector<Player*> players_in_area_of(const std::string& room) const;
  std::vector<Player*> fighting(std::string_view foe) const;
  bool is(std::string_view id, std::string_view trait) const { return things.view().is(id, trait); }
  const std::string& the(const std::string& id) const { return things.atlas().things.at(id).the; }

  bool has_text(std::string_view message) const { return content.atlas.messages.contains(message); }
  /// One of the lexicon's messages, with a capital. Empty if there is none of that name.
  std::string text(std::string_view message, Arguments arguments = {}) const;
  void tell(Player& to, Type type, std::string_view message, Arguments arguments = {}) const;
  void refuse(Player& to, std::string_view message, Arguments arguments = {}) const;
  /// Tells one event in up to three ways: MESSAGE to the actor, MESSAGE.target and MESSAGE.room.
  void narrate(Player& actor, Type type, const std::string& message, Arguments arguments = {},
               const std::string& target = {}) const;
};

/// Each sends nothing if the text is empty.
void send(Player& to, const Message& message);
void send(const std::vector<Player*>& audience, const Message& message,
          std::initializer_list<const Player*> except = {});

}  // namespace mud
