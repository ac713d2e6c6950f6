#include "dialogue/choices.hpp"

#include <algorithm>

#include "dialogue/quests.hpp"
#include "text/tokens.hpp"
#include "text/word_map.hpp"

namespace hearken::dialogue::detail {
namespace {

bool applies(const Turn& turn, const Rule& rule) {
  if (rule.once && turn.memory.uses.contains(rule.response.key)) return false;
  return turn.allows(rule.guard) && (rule.offer.empty() || is_open(turn, turn.content.quests.at(rule.offer)));
}

/// The present state's rules, then those of every state.
std::array<const std::vector<Rule>*, 2> rule_lists(const Turn& turn) {
  return {&turn.character->states.at(turn.memory.of(*turn.character).state).rules, &turn.character->rules};
}

text::Tokens bare_words(std::string_view line) {
  text::Tokens tokens = text::tokenize(line);
  std::erase_if(tokens, [](const text::Token& token) { return token.is_mark(); });
  return tokens;
}

/// Whether an offer or the present state waits for this yes or no.
bool is_awaited(const Turn& turn, const std::string& answer) {
  const auto takes_it = [&](const Rule& rule) {
    return rule.trigger == Trigger{.acts = rule.trigger.acts} && text::contains(rule.trigger.acts, answer) &&
           rule.label.empty() && !rule.unlisted && applies(turn, rule);
  };
  return !turn.memory.talk.offer.empty() || std::ranges::any_of(*rule_lists(turn).front(), takes_it);
}

void add(std::vector<Pick>& picks, const Pick& pick) {
  if (!text::contains(picks, pick)) picks.push_back(pick);
}

}  // namespace

const Rule* best_rule(const Turn& turn, const Utterance& line) {
  const bool is_ritual = line.analysis.act == "greeting" || line.has("farewell");
  const Rule* best = nullptr;
  int closest = -1;
  for (const auto* rules : rule_lists(turn)) {
    for (const Rule& rule : *rules) {
      const int weight = fit(rule.trigger, line, turn.host, rules != &turn.character->rules).value_or(-1);
      // With no trigger, a rule is a catch-all, unless it waits to be chosen by its label.
      if (weight == 0 && (is_ritual || !rule.label.empty())) continue;
      if (weight > closest && applies(turn, rule)) {
        best = &rule;
        closest = weight;
      }
    }
  }
  return best;
}

const Rule* labelled_rule(const Turn& turn, std::string_view label) {
  for (const auto* rules : rule_lists(turn)) {
    for (const Rule& rule : *rules) {
      if (rule.label == label && applies(turn, rule)) return &rule;
    }
  }
  return nullptr;
}

std::vector<Pick> open_picks(const Turn& turn) {
  std::vector<Pick> topics;
  std::vector<Pick> others;
  for (const auto* rules : rule_lists(turn)) {
    for (const Rule& rule : *rules) {
      const Names& raised = rule.trigger.topics;
      if (rule.unlisted || (raised.empty() && rule.label.empty()) || !applies(turn, rule)) continue;
      if (!rule.label.empty()) {
        add(others, {Pick::Kind::label, rule.label});
      } else if (fit(rule.trigger, plain_act("", "question", raised), turn.host, false)) {
        add(topics, {Pick::Kind::topic, raised.front()});
      }
    }
  }
  topics.insert(topics.end(), others.begin(), others.end());
  for (const char* answer : {"yes", "no"}) {
    if (is_awaited(turn, answer)) topics.push_back({Pick::Kind::answer, answer});
  }
  return topics;
}

std::string label_of(const Turn& turn, const Pick& pick) {
  if (pick.kind == Pick::Kind::label) return pick.name;
  if (pick.kind == Pick::Kind::answer) return turn.wording()(pick.name);
  return turn.memory.hear(turn.content, turn.character->language, turn.content.topics.at(pick.name).label);
}

std::optional<Pick> picked(const Turn& turn, std::string_view line) {
  const std::string words = text::join(bare_words(line));
  if (words.empty()) return std::nullopt;
  std::size_t number = 0;
  for (const Pick& pick : turn.memory.talk.numbered) {
    if (words == std::to_string(++number)) return pick;
  }
  for (const Pick& pick : open_picks(turn)) {
    if (words == text::join(bare_words(label_of(turn, pick)))) return pick;
  }
  return std::nullopt;
}

bool is_number(std::string_view line) {
  const text::Tokens words = bare_words(line);
  return words.size() == 1 && words.front().kind == text::Token::Kind::number;
}

}  // namespace hearken::dialogue::detail
