#include <numeric>

#include "content/reading.hpp"

namespace mud {
namespace {

constexpr int largest_percent = 1000;

struct Dial {
  std::string_view name;
  int Rules::* value;
  int least = 0;
  int most = largest_number;
};

constexpr std::array dials{
    Dial{"skill_growth", &Rules::skill_growth, 0, 100},
    Dial{"creature_skill_per_level", &Rules::creature_skill_per_level, 0, mastery},
    Dial{"least_mana_regained", &Rules::least_mana_regained},
    Dial{"energy_regained", &Rules::energy_regained},
    Dial{"health_from_rest", &Rules::health_from_rest},
    Dial{"creature_healing", &Rules::creature_healing},
    Dial{"die", &Rules::die, 2},
    Dial{"base_defence", &Rules::base_defence},
    Dial{"skill_per_point", &Rules::skill_per_point, 1},
    Dial{"resting_damage_percent", &Rules::resting_damage_percent, 0, largest_percent},
    Dial{"parry_percent", &Rules::parry_percent, 0, 100},
    Dial{"double_attack_percent", &Rules::double_attack_percent, 0, 100},
    Dial{"cleave_percent", &Rules::cleave_percent, 0, 100},
    Dial{"armour_skill_bonus", &Rules::armour_skill_bonus},
    Dial{"aggression_percent", &Rules::aggression_percent, 0, 100},
    Dial{"chant_band", &Rules::chant_band, 1},
    Dial{"least_chant_mana", &Rules::least_chant_mana},
    Dial{"language_difficulty", &Rules::language_difficulty},
    Dial{"language_gain", &Rules::language_gain},
    Dial{"sale_percent", &Rules::sale_percent, 0, 100},
    Dial{"recall_energy", &Rules::recall_energy},
    Dial{"most_carried", &Rules::most_carried, 1},
    Dial{"most_in_one_place", &Rules::most_in_one_place, 1},
    Dial{"litter_ticks", &Rules::litter_ticks, 1},
    Dial{"corpse_ticks", &Rules::corpse_ticks, 1},
    Dial{"player_corpse_ticks", &Rules::player_corpse_ticks, 1},
    Dial{"lock_ticks", &Rules::lock_ticks, 1},
};

void read_dials(const Node& node, Rules& rules) {
  Ids names;
  for (const Dial& dial : dials) names.emplace(dial.name);
  for (const auto& [name, value] : node.members()) known(value, "key", name, names);
  for (const Dial& dial : dials) rules.*dial.value = number(node.at(dial.name), dial.least, dial.most);
}

template <std::size_t size>
std::array<int, size> read_row(const Node& node, int least, int most) {
  const std::vector<Node> items = node.items();
  if (items.size() != size) node.fail("expected " + std::to_string(size) + " numbers");
  std::array<int, size> row{};
  std::ranges::transform(items, row.begin(), [&](const Node& item) { return number(item, least, most); });
  return row;
}

Pool read_pool(const Node& node, int least_base) {
  const auto [base, per_level] = read_row<2>(node, 0, largest_percent);
  if (base < least_base) node.fail("a character needs at least one hit point");
  return {base, per_level};
}

Hands read_hands(const Node& node) {
  const auto [main, off] = read_row<2>(node, -largest_number, 0);
  return {main, off};
}

Skill read_skill(const Node& node) {
  node.allow_keys({"name", "starts", "attribute", "verb"});
  Skill skill{.name = node.at("name").string(), .starts = number(node.at("starts"), 1, mastery)};
  if (const auto attribute = node.find("attribute"))
    skill.attribute = static_cast<Attribute>(attribute->one_of(attribute_names));
  read_verb(node, skill.verb, skill.verbs);
  return skill;
}

Class read_class(const Rules& rules, const Node& node) {
  node.allow_keys({"name", "about", "attributes", "health", "mana", "energy", "skills"});
  return {.name = node.at("name").string(),
          .about = node.at("about").string(),
          .attributes = read_attributes(node),
          .health = read_pool(node.at("health"), 1),
          .mana = read_pool(node.at("mana"), 0),
          .energy = read_pool(node.at("energy"), 0),
          .skills = numbers_by_id(node, "skills", "skill", rules.skills, 1)};
}

Ability read_ability(const Rules& rules, const std::string& id, const Node& node) {
  constexpr std::array<std::string_view, 4> means{"body", "shield", "weapon", "magic"};
  constexpr int most_times = 10;
  node.allow_keys({"with", "damage", "times", "energy", "mana", "timer", "cooldown", "stun_chance",
                   "stun_ticks", "opens"});
  if (rules.skills.at(known(node, "skill", id, rules.skills)).verb.empty())
    node.fail("its skill needs a verb");
  Ability ability{.with = static_cast<Ability::With>(node.at("with").one_of(means)), .timer = id};
  if (ability.with == Ability::With::body || ability.with == Ability::With::magic)
    ability.damage = number(node.at("damage"), 1);
  read_number(node, "times", ability.times, 1, most_times);
  read_number(node, "energy", ability.energy);
  read_number(node, "mana", ability.mana);
  read_number(node, "cooldown", ability.cooldown);
  read_number(node, "stun_chance", ability.stun_chance, 0, 100);
  read_number(node, "stun_ticks", ability.stun_ticks);
  node.read("timer", ability.timer);
  node.read("opens", ability.opens);
  return ability;
}

Prayer read_prayer(const Node& node) {
  node.allow_keys({"mana", "heals", "bonus", "party_percent"});
  Prayer prayer{.mana = number(node.at("mana")),
                .heals = number(node.at("heals")),
                .party_percent = number(node.at("party_percent"), 0, 100)};
  for (const Node& band : node.at("bonus").items()) prayer.bonus.push_back(number(band));
  if (prayer.bonus.empty()) node.at("bonus").fail("expected at least one band");
  return prayer;
}

std::vector<int> read_levels(const Node& node) {
  std::vector<int> levels{0};
  for (const Node& item : node.items()) levels.push_back(number(item, levels.back() + 1, most_experience));
  return levels;
}

void read_hit_table(const Node& node, Rules& rules) {
  constexpr ByStep<std::string_view> steps{"-2", "-1", "0", "+1", "+2"};
  node.allow_keys({"note", "-2", "-1", "0", "+1", "+2"});
  for (std::size_t step = 0; step < steps.size(); ++step) {
    const Node row = node.at(steps.at(step));
    const auto& percents = rules.hit_percent.at(step) = read_row<locations.size()>(row, 0, 100);
    if (const int sum = std::accumulate(percents.begin(), percents.end(), 0); sum != 100)
      row.fail("these add up to " + std::to_string(sum) + ", not 100");
  }
}

}  // namespace

Rules read_rules(const Node& root) {
  root.allow_version(1);
  root.allow_keys({"version", "note", "numbers", "levels", "experience_percent", "hit_percent", "two_weapons",
                   "dual_wield", "skills", "first_class", "classes", "abilities", "prayers"});
  Rules rules;
  read_dials(root.at("numbers"), rules);
  read_hit_table(root.at("hit_percent"), rules);
  rules.levels = read_levels(root.at("levels"));
  rules.experience_percent = read_row<5>(root.at("experience_percent"), 0, largest_percent);
  rules.two_weapons = read_hands(root.at("two_weapons"));
  rules.dual_wield = read_hands(root.at("dual_wield"));
  for (const auto& [id, node] : root.members("skills")) {
    check_id(node, id);
    rules.skills[id] = read_skill(node);
  }
  for (const auto& [id, node] : root.members("classes")) {
    check_id(node, id);
    rules.classes[id] = read_class(rules, node);
  }
  for (const auto& [id, node] : root.members("abilities"))
    rules.abilities[id] = read_ability(rules, id, node);
  for (const auto& [id, node] : root.members("prayers"))
    rules.prayers[known(node, "skill", id, rules.skills)] = read_prayer(node);
  const Node first = root.at("first_class");
  rules.first_class = known(first, "class", first.string(), rules.classes);
  return rules;
}

}  // namespace mud
