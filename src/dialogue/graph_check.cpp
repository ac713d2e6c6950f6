#include <algorithm>

#include "dialogue/reader.hpp"

namespace hearken::dialogue::detail {
namespace {

void check_order(const std::vector<Rule>& rules, const std::vector<json::Node>& nodes) {
  // Each is compared with each.
  constexpr std::size_t most_rules = 2000;
  if (rules.size() > most_rules) nodes[most_rules].fail("past the limit of 2000 rules in one list");
  for (std::size_t first = 0; first < rules.size(); ++first) {
    const Rule& rule = rules[first];
    if (!rule.guard.empty() || rule.once || !rule.offer.empty()) continue;
    for (std::size_t later = first + 1; later < rules.size(); ++later) {
      if (rules[later].trigger == rule.trigger && rules[later].label == rule.label) {
        nodes[later].fail("this rule is never reached: " + nodes[first].path() + " always answers first");
      }
    }
  }
}

NameSet targets_of(const std::vector<Rule>& rules, const std::string& lapses_to = {}) {
  NameSet targets{lapses_to};
  for (const Rule& rule : rules) targets.insert(rule.go);
  targets.erase("");
  return targets;
}

/// `from_anywhere` is where the character's own rules lead.
NameSet reachable(const Character& character, NameSet from_anywhere) {
  NameSet reached = std::move(from_anywhere);
  reached.insert(start_state);
  for (Names waiting{reached.begin(), reached.end()}; !waiting.empty();) {
    const State& state = character.states.at(waiting.back());
    waiting.pop_back();
    for (const std::string& next : targets_of(state.rules, state.lapses_to)) {
      if (reached.insert(next).second) waiting.push_back(next);
    }
  }
  return reached;
}

bool leads_out_of(const NameSet& targets, const std::string& state) {
  return targets.size() > targets.count(state);
}

}  // namespace

void check_graph(const Character& character, const json::Node& node) {
  check_order(character.rules, node.items("rules"));
  const NameSet from_anywhere = targets_of(character.rules);
  const NameSet reached = reachable(character, from_anywhere);
  for (const auto& [name, body] : node.members("states")) {
    const State& state = character.states.at(name);
    check_order(state.rules, rules_of(body));
    if (!reached.contains(name)) body.fail(R"(unreachable state: no "go" leads here from "start")");
    if (name != start_state && !state.final && !leads_out_of(from_anywhere, name) &&
        !leads_out_of(targets_of(state.rules, state.lapses_to), name)) {
      body.fail(R"(dead end: no "go" leads out of this state; if that is meant, add "final": true)");
    }
  }
}

}  // namespace hearken::dialogue::detail
