#include "speech/typos.hpp"

#include <algorithm>

#include "english/words.hpp"
#include "lexicon/speech_rules.hpp"
#include "speech/weights.hpp"

namespace hearken::speech {
namespace {

/// Cuts each run of three or more of a letter down to `kept`.
std::string squeezed(std::string_view word, std::size_t kept) {
  std::string shorter;
  while (!word.empty()) {
    const std::size_t run = std::min(word.find_first_not_of(word.front()), word.size());
    shorter.append(run > 2 ? kept : run, word.front());
    word.remove_prefix(run);
  }
  return shorter;
}

bool is_rude(const std::string& word, const lexicon::SpeechRules& rules) {
  return std::ranges::any_of(rules.classes_at({&word, 1}),
                             [](const auto& found) { return found.word_class->cue.tone < 0; });
}

}  // namespace

std::optional<int> typo_cost(std::string_view typed, std::string_view meant,
                             const spelling::Keyboard& keyboard) {
  const auto [shorter, longer] = std::minmax({typed.size(), meant.size()});
  if (meant.size() < weights::shortest_corrected || longer - shorter > 2) return std::nullopt;
  // A short word with another first letter is more likely a name: JILL is not MILL.
  if (meant.size() < weights::long_word && typed.substr(0, 2).find(meant.front()) == std::string_view::npos) {
    return std::nullopt;
  }
  int limit = meant.size() < weights::long_word ? weights::typo_cost : weights::long_typo_cost;
  if (typed.size() < weights::shortest_corrected) limit = weights::short_typo_cost;
  const int cost = spelling::slip_cost(typed, meant, keyboard, limit);
  return cost <= limit ? std::optional{cost} : std::nullopt;
}

std::string corrected(const std::string& word, const detail::LexiconData& lexicon) {
  const lexicon::SpeechRules& rules = lexicon.speech();
  if (rules.knows(word) || english::is_word(word) || lexicon.is_verb(word)) return word;
  for (const std::size_t kept : {2U, 1U}) {
    if (std::string shorter = squeezed(word, kept); rules.knows(shorter)) return shorter;
  }
  if (!english::owner_in(word).empty()) return word;

  const std::string* best = &word;
  std::optional<int> least;
  for (const std::string& candidate : rules.words_like(word)) {
    const std::optional<int> cost = typo_cost(word, candidate, lexicon.keyboard);
    if (!cost || (least && *least <= *cost)) continue;
    if (*cost > weights::rude_typo_cost && is_rude(candidate, rules)) continue;
    best = &candidate;
    least = cost;
  }
  return *best;
}

}  // namespace hearken::speech
