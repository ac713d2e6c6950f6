#include "dialogue/why.hpp"

#include <fmt/format.h>

#include "dialogue/quests.hpp"
#include "hearken/trace.hpp"

namespace hearken::dialogue::detail {
namespace {

/// The first condition that stands in the way; empty if none does.
std::string unmet(const Turn& turn, const Guard& guard) {
  for (const Step& step : guard.all) {
    if (!turn.allows({.all = {step}})) return fmt::format(R"("{}" does not hold)", step.text);
  }
  for (const Step& step : guard.none) {
    if (!turn.allows({.none = {step}})) return fmt::format(R"("{}" holds)", step.text);
  }
  return {};
}

std::string obstacle_to(const Turn& turn, const Rule& rule) {
  if (rule.once && turn.memory.uses.contains(rule.response.key)) return "it has had its one use";
  if (std::string condition = unmet(turn, rule.guard); !condition.empty()) return condition;
  if (rule.offer.empty() || is_open(turn, turn.content.quests.at(rule.offer))) return {};
  const std::string condition = unmet(turn, turn.content.quests.at(rule.offer).guard);
  const bool is_active = turn.memory.status_of(rule.offer) == QuestStatus::active;
  return fmt::format(R"(the quest "{}" {})", rule.offer,
                     is_active           ? "is under way"
                     : condition.empty() ? "is over"
                                         : "is not open, since " + condition);
}

}  // namespace

std::string grounds_for(const Rule& rule) {
  const Trigger& on = rule.trigger;
  Names grounds;
  const auto add = [&](std::string_view what, const Names& names) {
    if (!names.empty()) grounds.push_back(fmt::format("{} {}", what, fmt::join(names, "|")));
  };
  add("topic", on.topics);
  add("act", on.acts);
  add("order", on.orders);
  add("noun", on.nouns);
  add("second", on.seconds);
  add("direction", on.directions);
  add("give", on.given);
  add("show", on.shown);
  if (on.tone) add("tone", {std::string{to_string(*on.tone)}});
  if (on.polite) add("polite", {*on.polite ? "true" : "false"});
  if (!rule.label.empty()) add("label", {'"' + rule.label + '"'});
  if (grounds.empty()) grounds.emplace_back("whatever is left");
  for (const Step& step : rule.guard.all) add("if", {step.text});
  for (const Step& step : rule.guard.none) add("unless", {step.text});
  return fmt::to_string(fmt::join(grounds, ", "));
}

void trace_rules(const Turn& turn, const Utterance& line, const Rule* winner) {
  if (turn.host.trace == nullptr) return;
  const Character& character = *turn.character;
  const std::string& present = turn.memory.of(character).state;
  const auto tell = [&](const Rule& rule, const std::string& outcome) {
    turn.host.trace->rules.push_back({character.source, rule.place, outcome, &rule == winner});
  };
  if (winner != nullptr) tell(*winner, "answered: " + grounds_for(*winner));

  const auto tell_of = [&](const std::vector<Rule>& rules, const std::string& state) {
    for (const Rule& rule : rules) {
      const int weight = fit(rule.trigger, line, turn.host, state == present).value_or(0);
      if (&rule == winner || weight == 0) continue;
      std::string obstacle = !state.empty() && state != present ? fmt::format(R"(the state is "{}")", present)
                                                                : obstacle_to(turn, rule);
      tell(rule, "passed over: " + (obstacle.empty() ? "the other fits better, or comes first" : obstacle));
    }
  };
  for (const auto& [name, state] : character.states) tell_of(state.rules, name);
  tell_of(character.rules, "");
}

void trace_answer(const Turn& turn, std::string outcome) {
  if (turn.host.trace != nullptr) turn.host.trace->rules.push_back({"", "", std::move(outcome), true});
}

}  // namespace hearken::dialogue::detail
