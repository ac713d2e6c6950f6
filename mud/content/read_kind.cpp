#include "content/reading.hpp"

namespace mud {
namespace {

Attack read_attack(const Rules& rules, const Node& node) {
  node.allow_keys({"skill", "damage", "verb"});
  const Node id = node.at("skill");
  const Skill& skill = rules.skills.at(known(id, "skill", id.string(), rules.skills));
  Attack attack{id.string(), number(node.at("damage"), 1), skill.verb, skill.verbs};
  read_verb(node, attack.verb, attack.verbs);
  if (attack.verb.empty()) node.fail(R"(it needs a "verb", since its skill has none)");
  return attack;
}

template <typename Table>
std::vector<std::string> known_words(const Node& node, std::string_view key, std::string_view what,
                                     const Table& table) {
  std::vector<std::string> ids = words(node, key);
  for (const std::string& id : ids) known(node.at(key), what, id, table);
  return ids;
}

Creature read_creature(const Rules& rules, const Declared& declared, const Node& node) {
  constexpr int most_level = 1000;
  constexpr int most_size = 10;
  node.allow_keys({"level", "size", "health", "experience", "attributes", "skills", "attacks", "uses",
                   "carries", "sells", "standing"});
  Creature creature{
      .attributes = read_attributes(node),
      .skills = numbers_by_id(node, "skills", "skill", rules.skills, 0, mastery),
      .uses = known_words(node, "uses", "kind", declared.made),
      .carries = numbers_by_id(node, "carries", "kind", declared.made, 1),
      .sells = known_words(node, "sells", "kind", declared.made),
      .standing = numbers_by_id(node, "standing", "faction", declared.factions, -largest_number)};
  read_number(node, "level", creature.level, 1, most_level);
  read_number(node, "size", creature.size, -most_size, most_size);
  read_number(node, "health", creature.health, 1);
  read_number(node, "experience", creature.experience);
  for (const Node& attack : node.items("attacks")) creature.attacks.push_back(read_attack(rules, attack));
  // What any newcomer can do, a creature does as well as its level allows.
  const int usual = std::min(creature.level * rules.creature_skill_per_level, mastery);
  for (const auto& [skill, level] : rules.classes.at(rules.first_class).skills)
    creature.skills.try_emplace(skill, usual);
  return creature;
}

void read_traits(const Node& node, Kind& kind) {
  const Ids states{"open", "closed", "locked", "resting"};
  const Ids traits{"open",         "closed",     "locked",   "resting",   "proper",      "person",
                   "male",         "female",     "plural",   "scenery",   "fixed",       "door",
                   "container",    "supporter",  "edible",   "enterable", "transparent", "stack",
                   "hiding_place", "aggressive", "merciful", "unlisted"};
  for (const std::string& trait : known_words(node, "is", "trait", traits))
    (states.contains(trait) ? kind.state : kind.traits).insert(trait);
  if (kind.state.contains("locked")) kind.state.insert("closed");
  if (kind.is_fixture() || kind.creature) kind.traits.insert("fixed");
  if (kind.creature) kind.traits.insert("creature");
  if (kind.weapon) kind.traits.insert("weapon");
  if (kind.shield > 0 || !kind.covers.empty()) kind.traits.insert("wearable");
}

void read_gear(const Rules& rules, const Node& node, Kind& kind) {
  Ids places{locations.begin(), locations.end()};
  places.insert("finger");
  for (const std::string& place : known_words(node, "covers", "location", places)) kind.covers.insert(place);
  if (const auto weapon = node.find("weapon")) kind.weapon = read_attack(rules, *weapon);
  read_number(node, "shield", kind.shield, 1);
  read_number(node, "defence", kind.defence);
  read_number(node, "armour", kind.armour);
  if (kind.armour > 0 && kind.covers.empty()) node.at("armour").fail(R"(armour needs "covers" too)");
}

}  // namespace

ById<std::string> read_says(const Content& content, const Node& node) {
  const Ids events{"description", "present", "appears", "omen", "leaves", "slain", "learnt", "locked"};
  constexpr std::string_view far = ".zone";
  ById<std::string> says;
  if (node.is_string()) return {{"examine", node.string()}};
  for (const auto& [keys, text] : node.members()) {
    for (const std::string& key : alternatives(keys)) {
      const std::string action = key.ends_with(far) ? key.substr(0, key.size() - far.size()) : key;
      if (!content.lexicon.has_action(action)) known(text, "action or event", key, events);
      says[key] = text.string();
    }
  }
  return says;
}

Kind read_kind(const Content& content, const Declared& declared, const std::string& id, const Node& node) {
  node.allow_keys({"note", "label", "name", "adj", "is", "says", "in", "between", "key", "price", "weapon",
                   "shield", "defence", "armour", "covers", "heals", "teaches", "creature"});
  Kind kind{
      .id = id,
      .entity = {.label = node.at("label").string(), .name = words(node, "name"), .adj = words(node, "adj")},
      .says = read_says(content, node.at("says")),
      .places = known_words(node, "between", "room", declared.rooms),
      .teaches = numbers_by_id(node, "teaches", "language", declared.languages, 1, mastery)};
  if (node.find("between") && kind.places.size() != 2) node.at("between").fail("expected two rooms");
  if (const auto in = node.find("in")) {
    if (!kind.places.empty()) in->fail(R"(a thing is "in" one place or "between" two, not both)");
    if (!declared.fixtures.contains(in->string())) known(*in, "room", in->string(), declared.rooms);
    kind.places = {in->string()};
  }
  if (const auto key = node.find("key")) kind.key = known(*key, "kind", key->string(), declared.made);
  if (const auto creature = node.find("creature")) {
    kind.creature = read_creature(content.rules, declared, *creature);
    if (kind.is_fixture() && kind.creature->health > 0)
      creature->at("health").fail(R"(what can die would never come back: give it a spawn in place of "in")");
  }
  read_number(node, "price", kind.price);
  read_number(node, "heals", kind.heals);
  read_gear(content.rules, node, kind);
  read_traits(node, kind);
  kind.entity.article = kind.traits.contains("proper") ? "" : "the";
  return kind;
}

}  // namespace mud
