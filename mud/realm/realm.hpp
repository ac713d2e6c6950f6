#pragma once

#include <initializer_list>
#include <memory>

#include "realm/player.hpp"
#include "realm/things.hpp"

namespace mud {

using Arguments = hearken::Message::Arguments;
using Players = std::vector<Player*>;

/// The shared state of a game, and the ways to tell players what happens in it.
struct Realm {
  Realm(const Content& of, Dice& luck, Store* store);

  const Content& content;
  const Rules& rules;
  Dice& dice;
  Things things;
  ById<std::unique_ptr<Player>> players;  ///< By name.
  ById<std::string> foes;        ///< Whom each fighter strikes at, by id. Whoever is struck at is in it too.
  ById<Tick> stuns;              ///< The last tick of each.
  Tracked<ById<Tick>> spawners;  ///< When each next fills its place; 0 if nothing is missing.

  /// Null if nobody of that name is playing.
  Player* player_called(std::string_view name) const;
  Players players_in(const std::string& room) const;
  Players players_in_zone_of(const std::string& room) const;
  /// The player and the rest of their party, wherever they are.
  Players party_of(const Player& player) const;
  /// Those of them who are in the player's room.
  Players party_here(const Player& player) const;

  /// Null for one who is not fighting.
  const Thing* foe_of(const Thing& fighter) const;
  ThingList attackers_of(const Thing& fighter) const;
  bool is_stunned(const Thing& fighter) const;
  int level(const Thing& creature) const;
  /// 0 for one who cannot be killed.
  int full_health(const Thing& creature) const;
  int health(const Thing& creature) const { return std::max(full_health(creature) - creature.wounds, 0); }
  int gold(const Player& player) const;

  /// One of the lexicon's messages, as it is. Empty if there is none of that name.
  std::string phrase(std::string_view message, Arguments arguments = {}) const;
  /// The same, with a capital.
  std::string text(std::string_view message, Arguments arguments = {}) const;
  void tell(Player& to, Type type, std::string_view message, Arguments arguments = {}) const;
  void refuse(Player& to, std::string_view message, Arguments arguments = {}) const;
  /// Tells one event in up to three ways: MESSAGE to the actor, MESSAGE.target and MESSAGE.room.
  void narrate(const Thing& actor, Type type, const std::string& message, Arguments arguments = {},
               const Thing* target = nullptr) const;
};

/// For a section of a template.
inline std::string flag(bool holds) { return holds ? "yes" : ""; }
/// Adds a line to some lines, unless it is empty.
void add_line(std::string& lines, const std::string& line);

/// Each sends nothing if the text is empty.
void send(Player& to, const Message& message);
void send(const Players& audience, const Message& message, std::initializer_list<const Player*> except = {});

}  // namespace mud
