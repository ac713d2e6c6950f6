#include "scene/terms.hpp"

#include <algorithm>
#include <tuple>

#include "english/words.hpp"

namespace hearken::scene {
namespace {

using lexicon::WordClass;

bool is_link(text::TokenSpan tokens, std::size_t at, const lexicon::Vocabulary& vocabulary) {
  if (at == 0) return false;
  if (tokens[at].is_mark()) return true;
  const lexicon::WordInfo& info = vocabulary[tokens[at].word];
  return at + 1 < tokens.size() && (info.is(WordClass::preposition) || info.is(WordClass::conjunction) ||
                                    info.is(WordClass::article) || info.is(WordClass::any));
}

/// The last word, or the last before a preposition. The 7 of "locker 7" only says which locker.
std::size_t head_of(text::TokenSpan tokens, const lexicon::Vocabulary& vocabulary) {
  std::size_t head = 0;
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (is_link(tokens, at, vocabulary) && vocabulary.is(tokens[at], WordClass::preposition)) break;
    if (tokens[at].kind == text::Token::Kind::word) head = at;
  }
  return head;
}

}  // namespace

Terms::Terms(const Entity& entity, const lexicon::Vocabulary& vocabulary) {
  for (const std::string& phrase : entity.plural) {
    const text::Tokens tokens = text::tokenize(phrase);
    if (tokens.empty()) continue;
    add({.word = tokens[head_of(tokens, vocabulary)].word,
         .weight = name_weight,
         .derived = true,
         .plural = true,
         .after = {}});
    add_phrase(phrase, 0, adj_weight, vocabulary);
  }
  add_name(entity.label, vocabulary);
  for (const std::string& phrase : entity.name) add_name(phrase, vocabulary);
  for (const std::string& phrase : entity.adj) add_phrase(phrase, adj_weight, adj_weight, vocabulary);
  for (const std::string& phrase : entity.supp) add_phrase(phrase, supp_weight, supp_weight, vocabulary);
  merge_repeats();
}

Terms::Terms(std::span<const std::string> names, const lexicon::Vocabulary& vocabulary) {
  for (const std::string& phrase : names) add_name(phrase, vocabulary);
  merge_repeats();
}

void Terms::add_name(std::string_view phrase, const lexicon::Vocabulary& vocabulary) {
  add_phrase(phrase, name_weight, adj_weight, vocabulary);
}

void Terms::add_phrase(std::string_view phrase, int head_weight, int other_weight,
                       const lexicon::Vocabulary& vocabulary) {
  const text::Tokens all = text::tokenize(phrase);
  text::TokenSpan tokens = all;
  if (tokens.size() > 1 && vocabulary.is(tokens.front(), WordClass::article)) tokens = tokens.subspan(1);
  const std::size_t head = head_of(tokens, vocabulary);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const int weight = at == head ? head_weight : other_weight;
    if (is_link(tokens, at, vocabulary)) {
      add({.word = tokens[at].word,
           .weight = tokens[at].is_mark() ? 0 : weight,
           .after = tokens[at - 1].word});
    } else if (weight > 0) {
      add_forms(tokens[at].word, weight);
    }
  }
}

void Terms::add_forms(const std::string& word, int weight) {
  const auto add_derived = [&](std::string form, bool plural) {
    add({.word = std::move(form), .weight = weight, .derived = true, .plural = plural, .after = {}});
  };
  add({.word = word, .weight = weight, .after = {}});
  if (const std::string owner{english::owner_in(word)}; !owner.empty()) {
    add_derived(owner, false);
    add_derived(owner + 's', false);
    return;
  }
  for (std::string& singular : english::singulars_of(word)) add_derived(std::move(singular), false);
  if (weight == adj_weight) return;
  for (std::string& plural : english::plurals_of(word)) add_derived(std::move(plural), true);
}

void Terms::add(Term term) {
  if (term.word.empty()) return;
  sketch_.add(Sketch{term.word});
  if (term.weight <= supp_weight) supp_sketch_.add(Sketch{term.word});
  term.letters = spelling::Letters{term.word};
  terms_.push_back(std::move(term));
}

void Terms::merge_repeats() {
  text::WordMap<std::size_t> places;
  std::vector<Term> merged;
  merged.reserve(terms_.size());
  for (Term& term : terms_) {
    const auto [place, is_new] = places.try_emplace(term.word + ' ' + term.after, merged.size());
    if (is_new) {
      merged.push_back(std::move(term));
    } else if (Term& old = merged[place->second];
               std::tuple{term.weight, !term.derived} > std::tuple{old.weight, !old.derived}) {
      old = std::move(term);
    }
  }
  merged.shrink_to_fit();
  terms_ = std::move(merged);
}

std::size_t Terms::bytes() const {
  std::size_t total = terms_.size() * sizeof(Term);
  for (const Term& term : terms_) total += term.word.size() + term.after.size();
  return total;
}

}  // namespace hearken::scene
