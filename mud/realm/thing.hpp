#pragma once

#include <cstdint>

#include "content/content.hpp"

namespace mud {

struct Player;

/// Ticks of play since the world began. They stand still while the server is down.
using Tick = std::int64_t;

/// What lasts of a thing.
struct ThingState {
  std::string id{};  ///< "KIND#SERIAL", or for a fixture its kind.
  std::string kind_id{};
  std::int64_t serial = 0;  ///< 0 for a fixture.
  std::string holder{};     ///< A room or a thing. Empty for a door, which is in two rooms.
  std::string name{};       ///< In place of its kind's label.
  Ids state{};              ///< Such as closed, locked, concealed, resting, worn, main_hand and off_hand.
  int count = 1;
  int wounds = 0;
  Tick expires = 0;  ///< If set, when it decays or, for a fixture, is put back as it was.
  std::string spawner{};
};

/// An object, a creature or a player's body.
struct Thing : ThingState {
  const Kind* kind = nullptr;
  Player* player = nullptr;  ///< Whose body it is.
  std::int64_t order = 0;    ///< The order in which the parser counts 2.RAT.

  bool is(std::string_view trait) const { return state.contains(trait) || kind->traits.contains(trait); }
  bool is_portable() const { return !is("fixed") && !is("scenery") && !is("ware"); }
  bool is_equipped() const { return is("worn") || is("main_hand") || is("off_hand"); }
  /// What its kind says for an action or event. Empty if there is nothing.
  std::string says(std::string_view key) const;

  const std::string& label() const { return name.empty() ? kind->entity.label : name; }
  /// "the pie", "Pim", "5 gold".
  std::string the() const;
  /// "a pie", "some clogs", "Pim", "5 gold".
  std::string a() const;
};

/// "one, two and three".
std::string list_of(const std::vector<std::string>& items);
/// The same items, with like ones stacked: "a pie", "a rat tail (x3)".
std::vector<std::string> stacked(const std::vector<std::string>& items);

}  // namespace mud
