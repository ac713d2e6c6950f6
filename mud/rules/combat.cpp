#include "rules/combat.hpp"

namespace mud {
namespace {

int use(Fighter& fighter, const std::string& skill) {
  fighter.used.insert(skill);
  return number_in(fighter.skills, skill);
}

Hands penalties(const Rules& rules, Dice& dice, Fighter& fighter) {
  Hands hands = passes(dice, fighter, "dual_wield") ? rules.dual_wield : rules.two_weapons;
  if (passes(dice, fighter, "ambidexterity")) hands.off = hands.main;
  return hands;
}

int defence_of(const Rules& rules, Fighter& defender) {
  const int skill = use(defender, "defence") + (defender.shield > 0 ? use(defender, "shields") : 0);
  return rules.base_defence + defender.attributes.modifier(Attribute::dexterity) + defender.defence +
         skill / rules.skill_per_point;
}

/// The die's highest face always hits, and its lowest never does.
bool is_on_target(const Rules& rules, Dice& dice, int aim, Fighter& defender) {
  const int roll = dice.roll(rules.die);
  const int defence = defence_of(rules, defender);
  return roll == rules.die || (roll > 1 && roll + aim >= defence);
}

int armour_at(const Rules& rules, Dice& dice, Fighter& defender, std::string_view location) {
  const int worn = number_in(defender.armour, location);
  return worn > 0 && passes(dice, defender, "armour") ? worn + rules.armour_skill_bonus : worn;
}

}  // namespace

bool passes(Dice& dice, Fighter& fighter, const std::string& skill, int percent) {
  const int value = use(fighter, skill);
  return value > 0 && dice.chance(value * percent / 100);
}

std::vector<Swing> swings_of(const Rules& rules, Dice& dice, Fighter& fighter) {
  if (fighter.main_hand && fighter.off_hand) {
    const Hands hands = penalties(rules, dice, fighter);
    return {{*fighter.main_hand, hands.main}, {*fighter.off_hand, hands.off}};
  }
  if (fighter.main_hand) return {{*fighter.main_hand}};
  if (fighter.off_hand) return {{*fighter.off_hand}};
  if (fighter.natural.empty()) return {};
  return {{fighter.natural.at(dice.roll(static_cast<int>(fighter.natural.size())) - 1)}};
}

std::optional<Swing> swing_of(const Rules& rules, const Fighter& fighter, const std::string& ability) {
  const Ability& how = rules.abilities.at(ability);
  const Skill& skill = rules.skills.at(ability);
  int damage = how.damage;
  if (how.with == Ability::With::shield) damage = fighter.shield;
  if (how.with == Ability::With::weapon) damage = fighter.main_hand ? fighter.main_hand->damage : 0;
  if (damage == 0) return std::nullopt;
  return Swing{{ability, damage, skill.verb, skill.verbs, how.times, how.with == Ability::With::magic}};
}

std::string_view hit_location(const Rules& rules, Dice& dice, int size_difference) {
  const auto& row = rules.hit_percent.at(step_of(size_difference));
  std::size_t column = 0;
  for (int roll = dice.roll(100); roll > row.at(column); ++column) roll -= row.at(column);
  return locations.at(column);
}

Blow strike(const Rules& rules, Dice& dice, Fighter& attacker, const Swing& swing, Fighter& defender) {
  const Attack& attack = swing.attack;
  const int knack = attacker.attributes.modifier(rules.skills.at(attack.skill).attribute);
  const int aim = knack + use(attacker, attack.skill) / rules.skill_per_point + swing.penalty;
  if (!defender.resting) {
    if (!is_on_target(rules, dice, aim, defender)) return {Blow::Outcome::miss};
    const bool can_parry = defender.main_hand && !defender.stunned && !attack.magic;
    if (can_parry && passes(dice, defender, "parry", rules.parry_percent)) return {Blow::Outcome::parry};
  }
  const std::string_view location = hit_location(rules, dice, attacker.size - defender.size);
  int damage = std::max(dice.roll(attack.damage) * attack.times + knack, 1);
  // Rounded up, so that even the least blow is harder.
  if (defender.resting) damage = (damage * rules.resting_damage_percent + 99) / 100;
  const int absorbed = attack.magic ? 0 : std::min(armour_at(rules, dice, defender, location), damage);
  return {Blow::Outcome::hit, location, damage - absorbed, absorbed};
}

}  // namespace mud
