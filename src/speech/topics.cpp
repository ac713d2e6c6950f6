#include <libstemmer.h>

#include <algorithm>
#include <memory>
#include <new>

#include "english/words.hpp"
#include "hearken/analyzer.hpp"
#include "speech/typos.hpp"
#include "speech/weights.hpp"
#include "text/tokens.hpp"
#include "text/word_map.hpp"

namespace hearken {
namespace {

struct Term {
  std::string word;
  std::string stem;
  std::vector<std::string> other_forms{};
  bool may_be_typo = false;
};

/// Makes the words of a text comparable. Snowball keeps state, so threads cannot share one.
class Stemmer {
 public:
  // Every build of Snowball has English, so only want of memory can make either call fail.
  Stemmer() {
    if (!snowball_) throw std::bad_alloc{};
  }

  std::vector<Term> terms_of(std::string_view text) {
    std::vector<Term> terms;
    for (text::Token& token : text::tokenize(text)) {
      if (token.is_mark()) continue;
      std::string stem = stem_of(token.word);
      terms.push_back({std::move(token.word), std::move(stem)});
    }
    return terms;
  }

 private:
  std::string stem_of(const std::string& word) {
    const sb_symbol* stem = sb_stemmer_stem(snowball_.get(), reinterpret_cast<const sb_symbol*>(word.data()),
                                            static_cast<int>(word.size()));
    if (stem == nullptr) throw std::bad_alloc{};
    return {stem, stem + sb_stemmer_length(snowball_.get())};
  }

  std::unique_ptr<sb_stemmer, decltype(&sb_stemmer_delete)> snowball_{sb_stemmer_new("english", "UTF_8"),
                                                                      &sb_stemmer_delete};
};

struct TopicPhrase {
  const Topic* topic;
  std::vector<Term> terms;
};

bool is_same(const Term& said, const Term& wanted) {
  return said.stem == wanted.stem || text::contains(said.other_forms, wanted.word);
}

std::vector<TopicPhrase> phrases_of(std::span<const Topic> topics, const detail::LexiconData& lexicon,
                                    Stemmer& stemmer) {
  const auto& articles =
      lexicon.definitions.classes.at(static_cast<std::size_t>(lexicon::WordClass::article));
  std::vector<TopicPhrase> phrases;
  for (const Topic& topic : topics) {
    for (const std::string& written : topic.words) {
      std::vector<Term> terms = stemmer.terms_of(written);
      if (terms.size() > 1 && text::contains(articles, lexicon::Phrase{terms.front().word})) {
        terms.erase(terms.begin());
      }
      if (!terms.empty()) phrases.push_back({&topic, std::move(terms)});
    }
  }
  return phrases;
}

void add_forms(Term& said, std::span<const TopicPhrase> phrases) {
  for (const auto forms_of : {english::plurals_of, english::singulars_of, english::variants_of}) {
    std::ranges::move(forms_of(said.word), std::back_inserter(said.other_forms));
  }
  const auto has_it = [&](const TopicPhrase& phrase) {
    return std::ranges::any_of(phrase.terms, [&](const Term& wanted) { return is_same(said, wanted); });
  };
  const std::string_view owner = english::owner_in(said.word);
  said.may_be_typo =
      !english::is_word(owner.empty() ? said.word : owner) && std::ranges::none_of(phrases, has_it);
}

/// The cost of the typos with which the words start with the phrase, if they do.
std::optional<int> cost_of(std::span<const Term> said, const TopicPhrase& phrase,
                           const spelling::Keyboard& keyboard) {
  if (said.size() < phrase.terms.size()) return std::nullopt;
  int total = 0;
  for (std::size_t at = 0; at < phrase.terms.size(); ++at) {
    const Term& wanted = phrase.terms[at];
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
  std::vector<std::string> ids;
  if (topics.empty()) return ids;
  const detail::LexiconData& data = detail::Access::data(lexicon);
  Stemmer stemmer;
  const std::vector<TopicPhrase> phrases = phrases_of(topics, data, stemmer);
  std::vector<Term> said = stemmer.terms_of(text.substr(0, speech::weights::most_bytes));
  for (Term& term : said) add_forms(term, phrases);

  text::WordSet raised;
  for (std::span<const Term> rest{said}; !rest.empty();) {
    // The longest phrase wins, then the one with the least typos; topics that tie are all raised.
    std::pair<std::size_t, int> best{0, 0};
    std::vector<const Topic*> winners;
    for (const TopicPhrase& phrase : phrases) {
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
