#include <algorithm>

#include "dialogue/reader.hpp"

namespace hearken::dialogue::detail {
namespace {

void check_order(const std::vector<Rule>& rules, const std::vector<json::Node>& nodes) {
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

NameSet ways_out(const Character& character, const std::string& name) {
  const State& state = character.states.at(name);
  NameSet next{state.lapses_to};
  for (const Rule& rule : state.rules) next.insert(rule.go);
  for (const Rule& rule : character.rules) next.insert(rule.go);
  next.erase("");
  next.erase(name);
  return next;
}

NameSet reachable(const Character& character) {
  NameSet reached{start_state};
  for (Names waiting{start_state}; !waiting.empty();) {
    const NameSet next = ways_out(character, waiting.back());
    waiting.pop_back();
    for (const std::string& state : next) {
      if (reached.insert(state).second) waiting.push_back(state);
    }
  }
  return reached;
}

}  // namespace

void check_graph(const Character& character, const json::Node& node) {
  check_order(character.rules, node.items("rules"));
  const NameSet reached = reachable(character);
  for (const auto& [name, body] : node.members("states")) {
    const State& state = character.states.at(name);
    check_order(state.rules, rules_of(body));
    if (!reached.contains(name)) body.fail(R"(unreachable state: no "go" leads here from "start")");
    if (name != start_state && !state.final && ways_out(character, name).empty()) {
      body.fail(R"(dead end: no "go" leads out of this state; if that is meant, add "final": true)");
    }
  }
}

}  // namespace hearken::dialogue::detail
