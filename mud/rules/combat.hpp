#pragma once

#include <optional>

#include "rules/dice.hpp"
#include "rules/rules.hpp"

namespace mud {

/// A weapon, a bite or a spell.
struct Attack {
  std::string skill{};
  int damage = 0;  ///< The sides of its die.
  std::string verb{};
  std::string verbs{};
  int times = 1;
  bool magic = false;  ///< Neither a parry nor armour stops it.
};

/// A player or a creature, as a fight sees them.
struct Fighter {
  int level = 1;
  int size = 0;
  Attributes attributes{};
  ById<int> skills{};
  std::vector<Attack> natural{};  ///< For when there is no weapon.
  std::optional<Attack> main_hand{};
  std::optional<Attack> off_hand{};
  int shield = 0;      ///< The sides of its die in a bash; 0 for no shield.
  int defence = 0;     ///< What their gear adds.
  ById<int> armour{};  ///< By location.
  bool resting = false;
  bool stunned = false;
  Ids used{};  ///< The skills that the functions below have called on, and that may therefore grow.
};

struct Swing {
  Attack attack{};
  int penalty = 0;
};

struct Blow {
  enum class Outcome { miss, parry, hit };

  Outcome outcome = Outcome::miss;
  std::string_view location{};
  int damage = 0;
  int absorbed = 0;
};

/// Rolls against so many percent of a skill.
bool passes(Dice& dice, Fighter& fighter, const std::string& skill, int percent = 100);

/// One round's swings: one for each weapon, or else a natural attack, if there is any.
std::vector<Swing> swings_of(const Rules& rules, Dice& dice, Fighter& fighter);
/// The blow of an ability. Nothing if the fighter lacks the shield or weapon for it.
std::optional<Swing> swing_of(const Rules& rules, const Fighter& fighter, const std::string& ability);
/// `size_difference` is the attacker's size less the defender's.
std::string_view hit_location(const Rules& rules, Dice& dice, int size_difference);
Blow strike(const Rules& rules, Dice& dice, Fighter& attacker, const Swing& swing, Fighter& defender);

}  // namespace mud
