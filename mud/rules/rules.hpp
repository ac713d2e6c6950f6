#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace mud {

template <typename Value>
using ById = std::map<std::string, Value, std::less<>>;
using Ids = std::set<std::string, std::less<>>;

/// The number under a key, or 0.
inline int number_in(const ById<int>& numbers, std::string_view key) {
  const auto found = numbers.find(key);
  return found != numbers.end() ? found->second : 0;
}

enum class Attribute { strength, dexterity, constitution, intelligence, wisdom, charisma };
inline constexpr std::array<std::string_view, 6> attribute_names{"str", "dex", "con", "int", "wis", "cha"};

struct Attributes {
  static constexpr int average = 10;
  std::array<int, 6> scores{average, average, average, average, average, average};

  /// One for each two points from the average, rounded down.
  int modifier(Attribute which) const { return scores.at(static_cast<std::size_t>(which)) / 2 - average / 2; }
};

/// Skills run from 0, for one that is not known, to this.
inline constexpr int mastery = 100;
inline constexpr int most_experience = 1'000'000'000;

/// A difference of levels or of sizes counts in five steps, from -2 to +2.
template <typename Value>
using ByStep = std::array<Value, 5>;
inline std::size_t step_of(int difference) { return std::clamp(difference, -2, 2) + 2; }

inline constexpr std::array<std::string_view, 8> locations{"feet", "legs",  "body", "back",
                                                           "arms", "hands", "neck", "head"};

struct Skill {
  std::string name{};
  int starts = 0;
  Attribute attribute = Attribute::strength;  ///< It adds to a blow's aim and damage.
  std::string verb{};                         ///< For a blow: "stab".
  std::string verbs{};                        ///< "stabs".
};

/// Hit points, mana or energy.
struct Pool {
  int base = 0;
  int per_level = 0;
};

struct Class {
  std::string name{};
  std::string about{};
  Attributes attributes{};
  Pool health{};
  Pool mana{};
  Pool energy{};
  ById<int> skills{};  ///< The level at which each comes.
};

/// A blow that is struck on command. Its id is that of an action, and of a skill.
struct Ability {
  enum class With { body, shield, weapon, magic };

  With with = With::body;
  int damage = 0;  ///< The sides of its die, unless a shield or weapon has them.
  int times = 1;
  int energy = 0;
  int mana = 0;
  std::string timer{};  ///< Abilities with one timer share a cooldown.
  int cooldown = 0;
  int stun_chance = 0;
  int stun_ticks = 0;
  bool opens = false;  ///< Its target must not be fighting the player yet.
};

/// Something to chant. Its id is that of a skill.
struct Prayer {
  int mana = 0;
  int heals = 0;
  std::vector<int> bonus{};  ///< By the band of the prayer's own skill.
  int party_percent = 0;
};

/// The penalties for fighting with two weapons.
struct Hands {
  int main = 0;
  int off = 0;

  bool operator==(const Hands&) const = default;
};

/// The numbers of rules.json, which docs/mud.md explains. Times are in ticks.
struct Rules {
  std::string first_class{};
  ById<Class> classes{};
  ById<Skill> skills{};
  ById<Ability> abilities{};
  ById<Prayer> prayers{};
  std::vector<int> levels{};  ///< The experience that each level needs, from the first.
  ByStep<int> experience_percent{};
  ByStep<std::array<int, locations.size()>> hit_percent{};
  Hands two_weapons{};
  Hands dual_wield{};

  int skill_growth = 0;
  int creature_skill_per_level = 0;
  int least_mana_regained = 0;
  int energy_regained = 0;
  int health_from_rest = 0;
  int creature_healing = 0;

  int die = 0;
  int base_defence = 0;
  int skill_per_point = 0;
  int resting_damage_percent = 0;
  int parry_percent = 0;
  int double_attack_percent = 0;
  int cleave_percent = 0;
  int armour_skill_bonus = 0;
  int aggression_percent = 0;

  int chant_band = 0;
  int least_chant_mana = 0;
  int language_difficulty = 0;
  int language_gain = 0;
  int sale_percent = 0;
  int recall_energy = 0;

  int most_carried = 0;
  int most_in_one_place = 0;
  int litter_ticks = 0;
  int corpse_ticks = 0;
  int player_corpse_ticks = 0;
  int lock_ticks = 0;
};

}  // namespace mud
