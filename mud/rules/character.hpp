#pragma once

#include "rules/dice.hpp"
#include "rules/rules.hpp"

namespace mud {

/// What lasts of a player, apart from their body, their things and their dealings with the script.
struct Character {
  std::string class_id{};
  int experience = 0;
  int mana = 0;
  int energy = 0;
  ById<int> skills{};
  std::string language{};  ///< The one that they speak.
  Ids visited{};
  Ids studied{};  ///< The kinds of book that they have learnt from.
  ById<std::string> aliases{};
  bool hears_chat = true;

  bool operator==(const Character&) const = default;
};

Character new_character(const Rules& rules);

/// A class that the rules no longer have counts as the first class.
const Class& class_of(const Rules& rules, const Character& character);
int level_of(const Rules& rules, const Character& character);
int full_health(const Rules& rules, const Character& character);
int full_mana(const Rules& rules, const Character& character);
int full_energy(const Rules& rules, const Character& character);

/// Grants the skills that class and level have brought, and returns their ids.
std::vector<std::string> learn_due_skills(const Rules& rules, Character& character);
/// Whether one use of a skill raises it by a point. The better it is, the more seldom.
bool improves(const Rules& rules, Dice& dice, int skill);
/// Whether hearing a language once teaches some of it.
bool picks_up_language(const Rules& rules, Dice& dice, const Attributes& attributes);

/// One tick's mana and energy.
void regain(const Rules& rules, Character& character);
/// What a foe or quest of level `theirs` is worth to a player of level `mine`, as one of `sharers`.
int experience_from(const Rules& rules, int worth, int theirs, int mine, int sharers = 1);

/// One tick of a chant.
struct Verse {
  int mana = 0;
  int heals = 0;
  int heals_party = 0;
};
Verse verse_of(const Rules& rules, const Character& character, const std::string& prayer);

}  // namespace mud
