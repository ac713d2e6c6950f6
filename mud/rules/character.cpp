#include "rules/character.hpp"

namespace mud {
namespace {

int size_of(const Pool& pool, int level, int modifier) {
  return pool.base + std::max(pool.per_level + modifier, 0) * level;
}

int wit(const Attributes& attributes) {
  return std::max(attributes.modifier(Attribute::intelligence), attributes.modifier(Attribute::wisdom));
}

}  // namespace

Character new_character(const Rules& rules) {
  Character character{.class_id = rules.first_class};
  learn_due_skills(rules, character);
  character.mana = full_mana(rules, character);
  character.energy = full_energy(rules, character);
  return character;
}

const Class& class_of(const Rules& rules, const Character& character) {
  return rules.classes.at(rules.classes.contains(character.class_id) ? character.class_id
                                                                     : rules.first_class);
}

int level_of(const Rules& rules, const Character& character) {
  return static_cast<int>(std::ranges::upper_bound(rules.levels, character.experience) -
                          rules.levels.begin());
}

int full_health(const Rules& rules, const Character& character) {
  const Class& own = class_of(rules, character);
  return size_of(own.health, level_of(rules, character), own.attributes.modifier(Attribute::constitution));
}

int full_mana(const Rules& rules, const Character& character) {
  const Class& own = class_of(rules, character);
  return size_of(own.mana, level_of(rules, character), wit(own.attributes));
}

int full_energy(const Rules& rules, const Character& character) {
  return size_of(class_of(rules, character).energy, level_of(rules, character), 0);
}

std::vector<std::string> learn_due_skills(const Rules& rules, Character& character) {
  std::vector<std::string> learnt;
  for (const auto& [skill, level] : class_of(rules, character).skills) {
    if (level > level_of(rules, character)) continue;
    if (character.skills.try_emplace(skill, rules.skills.at(skill).starts).second) learnt.push_back(skill);
  }
  return learnt;
}

bool improves(const Rules& rules, Dice& dice, int skill) {
  return skill > 0 && dice.roll(mastery * 100) <= (mastery - skill) * rules.skill_growth;
}

bool picks_up_language(const Rules& rules, Dice& dice, const Attributes& attributes) {
  return dice.roll(rules.die) + attributes.modifier(Attribute::intelligence) >= rules.language_difficulty;
}

void regain(const Rules& rules, Character& character) {
  const Attributes& attributes = class_of(rules, character).attributes;
  const int mana = std::max(rules.least_mana_regained, wit(attributes));
  const int energy = std::max(rules.energy_regained + attributes.modifier(Attribute::constitution), 0);
  character.mana = std::min(character.mana + mana, full_mana(rules, character));
  character.energy = std::min(character.energy + energy, full_energy(rules, character));
}

int experience_from(const Rules& rules, int worth, int theirs, int mine, int sharers) {
  const int whole = worth * rules.experience_percent.at(step_of(theirs - mine)) / 100;
  return (whole + sharers - 1) / sharers;
}

Verse verse_of(const Rules& rules, const Character& character, const std::string& prayer) {
  const Prayer& words = rules.prayers.at(prayer);
  const int saved = number_in(character.skills, "chant") / rules.chant_band;
  const std::size_t band = number_in(character.skills, prayer) / rules.chant_band;
  const int heals = words.heals + words.bonus.at(std::min(band, words.bonus.size() - 1));
  return {std::max(words.mana - saved, rules.least_chant_mana), heals, heals * words.party_percent / 100};
}

}  // namespace mud
