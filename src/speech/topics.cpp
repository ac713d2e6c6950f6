#include <algorithm>

#include "english/words.hpp"
#include "speech/analysis.hpp"
#include "speech/typos.hpp"
#include "speech/weights.hpp"
#include "text/word_map.hpp"

namespace hearken {
namespace {

using english::StemmedWord;

/// A word that was said.
struct Term : StemmedWord {
  std::vector<std::string> other_forms{};
  bool may_be_typo = false;
};

/// A topic's phrase, less any article before it.
struct BarePhrase {
  const Topic* topic;
  std::span<const StemmedWord> terms;
};

// Nearly every pair differs in its first letter, which is quicker to compare.
bool is_same(const Term& said, const StemmedWord& wanted) {
  const auto equal = [](const std::string& one, const std::string& other) {
    return one[0] == other[0] && one == other;
  };
  return equal(said.stem, wanted.stem) || std::ranges::any_of(said.other_forms, [&](const std::string& form) {
           return equal(form, wanted.word);
         });
}

std::vector<BarePhrase> without_articles(std::span<const scene::TopicPhrase> phrases,
                                         const detail::LexiconData& lexicon) {
  const auto& articles =
      lexicon.definitions.classes.at(static_cast<std::size_t>(lexicon::WordClass::article));
  std::vector<BarePhrase> bare;
  bare.reserve(phrases.size());
  for (const scene::TopicPhrase& phrase : phrases) {
    const auto opens_it = [&](const lexicon::Phrase& article) {
      return article.size() == 1 && article.front() == phrase.words.front().word;
    };
    const bool has_article = phrase.words.size() > 1 && std::ranges::any_of(articles, opens_it);
    bare.push_back({phrase.topic, std::span{phrase.words}.subspan(has_article ? 1 : 0)});
  }
  return bare;
}

void add_forms(Term& said, std::span<const BarePhrase> phrases) {
  for (const auto forms_of : {english::plurals_of, english::singulars_of, english::variants_of}) {
    std::ranges::move(forms_of(said.word), std::back_inserter(said.other_forms));
  }
  const auto has_it = [&](const BarePhrase& phrase) {
    return std::ranges::any_of(phrase.terms,
                               [&](const StemmedWord& wanted) { return is_same(said, wanted); });
  };
  const std::string_view owner = english::owner_in(said.word);
  said.may_be_typo =
      !english::is_word(owner.empty() ? said.word : owner) && std::ranges::none_of(phrases, has_it);
}

/// The cost of the typos with which the words start with the phrase, if they do.
std::optional<int> cost_of(std::span<const Term> said, const BarePhrase& phrase,
                           const spelling::Keyboard& keyboard) {
  if (said.size() < phrase.terms.size()) return std::nullopt;
  int total = 0;
  for (std::size_t at = 0; at < phrase.terms.size(); ++at) {
    const StemmedWord& wanted = phrase.terms[at];
    if (is_same(said[at], wanted)) continue;
    if (!said[at].may_be_typo) return std::nullopt;
    std::optional<int> cost = speech::typo_cost(said[at].word, wanted.word, keyboard);
    if (!cost) cost = speech::typo_cost(said[at].stem, wanted.stem, keyboard);
    if (!cost) return std::nullopt;
    total += *cost;
  }
  return total;
}

}  // namespace

std::vector<std::string> topics_in(const Lexicon& lexicon, std::string_view text,
                                   std::span<const Topic> topics) {
  return topics_in(lexicon, text, scene::phrases_of(topics));
}

std::vector<std::string> topics_in(const Lexicon& lexicon, std::string_view text,
                                   std::span<const scene::TopicPhrase> topics) {
  std::vector<std::string> ids;
  if (topics.empty()) return ids;
  const detail::LexiconData& data = detail::Access::data(lexicon);
  const std::vector<BarePhrase> phrases = without_articles(topics, data);
  std::vector<Term> said;
  for (StemmedWord& word : english::Stemmer{}.words_of(text.substr(0, speech::weights::most_bytes))) {
    said.push_back({std::move(word)});
    add_forms(said.back(), phrases);
  }

  text::WordSet raised;
  for (std::span<const Term> rest{said}; !rest.empty();) {
    // The longest phrase wins, then the one with the least typos; topics that tie are all raised.
    std::pair<std::size_t, int> best{0, 0};
    std::vector<const Topic*> winners;
    for (const BarePhrase& phrase : phrases) {
      const std::optional<int> cost = cost_of(rest, phrase, data.keyboard);
      if (!cost) continue;
      const std::pair rank{phrase.terms.size(), -*cost};
      if (rank > best) winners.clear();
      best = std::max(best, rank);
      if (rank == best) winners.push_back(phrase.topic);
    }
    for (const Topic* topic : winners) {
      if (raised.insert(topic->id).second) ids.push_back(topic->id);
    }
    rest = rest.subspan(std::max<std::size_t>(best.first, 1));
  }
  return ids;
}

}  // namespace hearken
