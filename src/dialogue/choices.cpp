#include "dialogue/choices.hpp"

#include <algorithm>
#include <charconv>

#include "dialogue/quests.hpp"
#include "dialogue/rule_index.hpp"
#include "text/tokens.hpp"
#include "text/word_map.hpp"

namespace hearken::dialogue::detail {
namespace {

bool applies(const Turn& turn, const Rule& rule) {
  if (rule.once && turn.memory.uses.contains(rule.response.key)) return false;
  return turn.allows(rule.guard) && (rule.offer.empty() || is_open(turn, turn.content.quests.at(rule.offer)));
}

text::Tokens bare_words(std::string_view line) {
  text::Tokens tokens = text::tokenize(line);
  std::erase_if(tokens, [](const text::Token& token) { return token.is_mark(); });
  return tokens;
}

/// Whether an offer or the present state waits for this yes or no.
bool is_awaited(const Turn& turn, const std::string& answer) {
  const auto takes_it = [&](const FoundRule& found) {
    const Rule& rule = *found.rule;
    return found.in_state && rule.trigger == Trigger{.acts = rule.trigger.acts} && rule.label.empty() &&
           !rule.unlisted && applies(turn, rule);
  };
  return !turn.memory.talk.offer.empty() ||
         std::ranges::any_of(rules_under(turn, Cue::Kind::act, answer), takes_it);
}

/// Whether its label is not simply the one written.
bool varies(const Turn& turn, const Listing& listing) {
  return listing.pick.kind == Pick::Kind::answer ||
         (listing.pick.kind == Pick::Kind::topic && !turn.character->language.empty());
}

}  // namespace

const Rule* best_rule(const Turn& turn, const Utterance& line) {
  const bool is_ritual = line.analysis.act == "greeting" || line.has("farewell");
  const Rule* best = nullptr;
  int closest = -1;
  for (const auto [rule, in_state] : rules_for(turn, line)) {
    const int weight = fit(rule->trigger, line, turn.host, in_state).value_or(-1);
    // With no trigger, a rule is a catch-all. One that waits to be chosen by its label is never found here.
    if (weight == 0 && is_ritual) continue;
    if (weight > closest && applies(turn, *rule)) {
      best = rule;
      closest = weight;
    }
  }
  return best;
}

const Rule* labelled_rule(const Turn& turn, std::string_view label) {
  for (const FoundRule& found : rules_under(turn, Cue::Kind::label, label)) {
    if (applies(turn, *found.rule)) return found.rule;
  }
  return nullptr;
}

std::optional<Pick> pick_of(const Rule& rule) {
  if (rule.unlisted) return std::nullopt;
  if (!rule.label.empty()) return Pick{Pick::Kind::label, rule.label};
  const Names& raised = rule.trigger.topics;
  if (raised.empty() || !fit(rule.trigger, plain_act("", "question", raised), {}, false)) return std::nullopt;
  return Pick{Pick::Kind::topic, raised.front()};
}

Listing listing_of(const Content& content, const Pick& pick) {
  if (pick.kind == Pick::Kind::answer) return {pick};
  const std::string& label = pick.kind == Pick::Kind::topic ? content.topics.at(pick.name).label : pick.name;
  return {pick, label, text::join(bare_words(label))};
}

Listings open_picks(const Turn& turn) {
  const Character& character = *turn.character;
  Listings open;
  Listings labels;
  std::vector<bool> is_taken(character.listings.size());
  for (const auto [rule, in_state] : rules_under(turn, Cue::Kind::listed)) {
    const std::size_t listing = rule->listing.value();
    if (is_taken[listing] || !applies(turn, *rule)) continue;
    is_taken[listing] = true;
    (rule->label.empty() ? open : labels).push_back(&character.listings[listing]);
  }
  open.insert(open.end(), labels.begin(), labels.end());
  static const std::array<Listing, 2> answers{Listing{{Pick::Kind::answer, "yes"}},
                                              Listing{{Pick::Kind::answer, "no"}}};
  for (const Listing& answer : answers) {
    if (is_awaited(turn, answer.pick.name)) open.push_back(&answer);
  }
  return open;
}

std::string label_of(const Turn& turn, const Listing& listing) {
  if (!varies(turn, listing)) return listing.label;
  if (listing.pick.kind == Pick::Kind::answer) return turn.wording()(listing.pick.name);
  return turn.memory.hear(turn.content, turn.character->language, listing.label);
}

std::optional<Listing> picked(const Turn& turn, std::string_view line) {
  const std::string words = text::join(bare_words(line));
  if (words.empty()) return std::nullopt;
  const std::vector<Pick>& numbered = turn.memory.talk.numbered;
  std::size_t number = 0;
  std::from_chars(words.data(), words.data() + words.size(), number);
  if (number > 0 && number <= numbered.size() && words == std::to_string(number))
    return listing_of(turn.content, numbered[number - 1]);
  for (const Listing* listing : open_picks(turn)) {
    if (varies(turn, *listing) ? words == text::join(bare_words(label_of(turn, *listing)))
                               : words == listing->words)
      return *listing;
  }
  return std::nullopt;
}

bool is_number(std::string_view line) {
  const text::Tokens words = bare_words(line);
  return words.size() == 1 && words.front().kind == text::Token::Kind::number;
}

}  // namespace hearken::dialogue::detail
