#include <algorithm>
#include <catch2/catch.hpp>
#include <random>

#include "dialogue/choices.hpp"
#include "dialogue/quests.hpp"
#include "dialogue/rule_index.hpp"
#include "text/word_map.hpp"

using namespace hearken;
using namespace hearken::dialogue::detail;

namespace {

const Names topic_ids{"rats", "mail", "mill", "well"};
const Names act_ids{"greeting", "farewell", "question", "yes", "no", "insult", "statement"};
const Names thing_ids{"key", "coin", "lamp"};
const Names quest_ids{"hunt", "post", "feast"};

/// Makes scripts, pasts and lines from so few names that they often meet.
class Chance {
 public:
  explicit Chance(unsigned seed) : dice_{seed} {}

  bool one_in(unsigned count) { return dice_() % count == 0; }
  std::string one_of(const Names& names) { return names[dice_() % names.size()]; }
  Names few_of(const Names& names) {
    return one_in(3) ? Names{one_of(names), one_of(names)} : Names{one_of(names)};
  }
  Names few_or_any(const Names& names) { return one_in(4) ? Names{"*"} : few_of(names); }

  Step step() {
    using Kind = Step::Kind;
    const std::array<Step, 6> steps{{{Kind::remembers, one_of(thing_ids)},
                                     {Kind::discussed, one_of(topic_ids)},
                                     {Kind::quest_active, one_of(quest_ids)},
                                     {Kind::quest_done, one_of(quest_ids)},
                                     {Kind::quest_failed, one_of(quest_ids)},
                                     {Kind::first_meeting}}};
    return steps.at(dice_() % steps.size());
  }

  Guard guard() {
    Guard made;
    while (one_in(2)) made.all.push_back(step());
    if (one_in(4)) made.none.push_back(step());
    return made;
  }

  Trigger trigger() {
    if (one_in(10)) return {.given = few_or_any(thing_ids)};
    if (one_in(10)) return {.shown = few_or_any(thing_ids)};
    Trigger on;
    if (one_in(2)) on.topics = few_of(topic_ids);
    if (one_in(3)) on.acts = few_of(act_ids);
    if (one_in(4)) on.orders = few_or_any({"give", "open"});
    if (!on.orders.empty() && one_in(2)) on.nouns = few_or_any(thing_ids);
    if (one_in(8)) on.polite = one_in(2);
    return on;
  }

  std::vector<Rule> rules() {
    std::vector<Rule> made(25);
    for (Rule& rule : made) {
      rule = {.trigger = trigger(), .guard = guard(), .once = one_in(5), .unlisted = one_in(5)};
      rule.response.key = one_of(thing_ids);
      if (one_in(5)) rule.label = one_of({"Buy", "Sell"});
      if (one_in(6)) rule.offer = one_of(quest_ids);
    }
    return made;
  }

  Content content() {
    Content made;
    for (const std::string& id : topic_ids) made.topics[id].label = id;
    for (const std::string& id : quest_ids) made.quests[id] = {.id = id, .guard = guard()};
    made.characters["npc"] = {.id = "npc", .rules = rules(), .states = {{start_state, {.rules = rules()}}}};
    index_rules(made);
    return made;
  }

  Memory memory() {
    Memory made;
    while (!one_in(3)) made.facts.insert(one_of(thing_ids));
    while (!one_in(3)) made.characters["npc"].discussed.insert(one_of(topic_ids));
    while (!one_in(3)) {
      const auto status = static_cast<dialogue::QuestStatus>(1 + dice_() % 3);
      made.quests[one_of(quest_ids)] = {.status = status, .completions = one_in(2) ? 1 : 0};
    }
    made.uses[one_of(thing_ids)] = 1;
    return made;
  }

  Utterance line() {
    if (one_in(8)) return {.given = {{one_of(thing_ids)}, {one_of(thing_ids)}}};
    if (one_in(8)) return {.shown = few_of(thing_ids)};
    Utterance made = plain_act("npc", one_of(act_ids), one_in(3) ? Names{} : few_of(topic_ids));
    made.analysis.acts = few_of(act_ids);
    made.analysis.polite = one_in(2);
    if (one_in(3))
      made.order = Command{.action = one_of({"give", "open", "sing"}),
                           .noun = one_in(4) ? Names{} : few_of(thing_ids)};
    return made;
  }

 private:
  std::mt19937 dice_;
};

/// Every rule that applies, found with no index.
FoundRules scanned_rules(const Turn& turn) {
  FoundRules all;
  for (const Rule& rule : turn.character->states.at(start_state).rules) all.push_back({&rule, true});
  for (const Rule& rule : turn.character->rules) all.push_back({&rule, false});
  std::erase_if(all, [&](const FoundRule& found) {
    const Rule& rule = *found.rule;
    return (rule.once && turn.memory.uses.contains(rule.response.key)) || !turn.allows(rule.guard) ||
           (!rule.offer.empty() && !is_open(turn, turn.content.quests.at(rule.offer)));
  });
  return all;
}

const Rule* scanned_best(const Turn& turn, const Utterance& line) {
  const bool is_ritual = line.analysis.act == "greeting" || line.has("farewell");
  const Rule* best = nullptr;
  int closest = -1;
  for (const auto [rule, in_state] : scanned_rules(turn)) {
    const int weight = fit(rule->trigger, line, turn.host, in_state).value_or(-1);
    if (weight <= closest || (weight == 0 && (is_ritual || !rule->label.empty()))) continue;
    best = rule;
    closest = weight;
  }
  return best;
}

std::vector<Pick> scanned_picks(const Turn& turn) {
  std::vector<Pick> picks;
  const auto add = [&](const Pick& pick) {
    if (!text::contains(picks, pick)) picks.push_back(pick);
  };
  for (const auto [rule, in_state] : scanned_rules(turn)) {
    const Trigger& on = rule->trigger;
    if (rule->unlisted) continue;
    if (!rule->label.empty()) {
      add({Pick::Kind::label, rule->label});
    } else if (!on.topics.empty() && fit(on, plain_act("", "question", on.topics), turn.host, false)) {
      add({Pick::Kind::topic, on.topics.front()});
    } else if (in_state && on == Trigger{.acts = on.acts}) {
      if (text::contains(on.acts, "yes")) add({Pick::Kind::answer, "yes"});
      if (text::contains(on.acts, "no")) add({Pick::Kind::answer, "no"});
    }
  }
  std::ranges::stable_sort(picks, {}, [](const Pick& pick) {
    return std::pair{pick.kind, pick == Pick{Pick::Kind::answer, "no"}};
  });
  return picks;
}

void check_against_scan(const Turn& turn, const Utterance& line) {
  REQUIRE(best_rule(turn, line) == scanned_best(turn, line));

  std::vector<Pick> picks;
  for (const Listing* listing : open_picks(turn)) picks.push_back(listing->pick);
  REQUIRE(picks == scanned_picks(turn));

  const FoundRules all = scanned_rules(turn);
  const auto seller =
      std::ranges::find(all, "Sell", [](const FoundRule& found) { return found.rule->label; });
  REQUIRE(labelled_rule(turn, "Sell") == (seller == all.end() ? nullptr : seller->rule));
}

}  // namespace

TEST_CASE("the index gives the rule and the choices that a scan of every rule gives") {
  const dialogue::Host host;
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Chance chance{seed};
    const Content content = chance.content();
    for (int round = 0; round < 25; ++round) {
      Memory memory = chance.memory();
      check_against_scan({content, memory, host, &content.characters.at("npc")}, chance.line());
    }
  }
}

TEST_CASE("a turn does not visit rules for other topics, or behind what the player has not done") {
  Content content;
  Character& npc = content.characters["npc"] = {.id = "npc", .states = {{start_state, {}}}};
  for (int number = 0; number < 100; ++number) {
    const std::string name = std::to_string(number);
    content.topics[name].label = name;
    npc.rules.push_back({.trigger = {.topics = {name}}, .unlisted = true});
    npc.rules.push_back({.trigger = {.topics = {"7"}}, .guard = {.all = {{Step::Kind::remembers, name}}}});
  }
  index_rules(content);
  Memory memory{.facts = {"3"}};
  const dialogue::Host host;
  const Turn turn{content, memory, host, &npc};
  CHECK(rules_for(turn, plain_act("npc", "question", {"7"})).size() == 2);
  CHECK(rules_under(turn, Cue::Kind::listed).size() == 1);
}
