#include "english/words.hpp"
#include "pipeline/costs.hpp"
#include "pipeline/lead_in.hpp"
#include "pipeline/stages.hpp"

namespace hearken::pipeline {
namespace {

constexpr Stage stage = Stage::irrelevant_words;

/// The words of a candidate that follow its verb.
struct Clause {
  const Context& context;
  std::string verb;
  std::size_t begin;
};

/// The length of WITH MY LEFT HAND; 0 if the tokens start with no such phrase.
std::size_t body_phrase_at(const Clause& clause, TokenSpan tokens) {
  const Context& context = clause.context;
  // The ON of HIT HIM ON THE NOSE is idle, but not that of PUT RING ON FINGER.
  const bool is_idle = context.is(tokens.front(), WordClass::instrument_preposition) ||
                       (context.is(tokens.front(), WordClass::holding_preposition) &&
                        !context.verb_uses(clause.verb, tokens.front().word));
  if (!is_idle) return 0;
  std::size_t at = 1;
  while (at < tokens.size() &&
         (context.is_determiner(tokens[at]) || context.is(tokens[at], WordClass::body_adjective)))
    ++at;
  const bool is_part = at < tokens.size() && context.is(tokens[at], WordClass::body_part) &&
                       !context.view.names_nearby(tokens[at].word);
  return is_part ? at + 1 : 0;
}

std::size_t idle_phrase_at(const Context& context, TokenSpan tokens) {
  const Token& first = tokens.front();
  const std::size_t length = idle_words_at(context, tokens);
  if (length != 1) return length;
  if (context.names(first.word) || context.is(first, WordClass::except)) return 0;
  if (tokens.size() == 1) return 1;
  // Before a noun these are more than filler: FIRST KEY, RIGHT LEVER, LAMP AND KEY.
  return context.is(first, WordClass::conjunction) || context.names(tokens[1].word) ? 0 : 1;
}

void remove_idle_words(const Clause& clause, Candidate& candidate) {
  for (std::size_t at = clause.begin; at < candidate.tokens.size();) {
    const std::size_t length = std::max(body_phrase_at(clause, candidate.from(at)),
                                        idle_phrase_at(clause.context, candidate.from(at)));
    if (length == 0) {
      ++at;
    } else {
      candidate.remove(clause.context, stage, at, at + length, cost::idle_word);
    }
  }
}

bool may_describe(const Clause& clause, const Token& token) {
  const Context& context = clause.context;
  if (token.kind != Token::Kind::word || ends_noun(context, token) || context.is_determiner(token))
    return false;
  const lexicon::WordInfo& info = context.words()[token.word];
  for (const WordClass word_class : {WordClass::preposition, WordClass::conjunction, WordClass::except,
                                     WordClass::copula, WordClass::both, WordClass::last}) {
    if (info.is(word_class)) return false;
  }
  return !info.number && !context.words().ordinal(token);
}

/// A direction, a state or an owner that does not match is probably meant to tell this thing from another.
Trust trust_in_dropping(const Context& context, const Token& token) {
  const lexicon::WordInfo& info = context.words()[token.word];
  const bool picks_out =
      !info.directions.empty() || !info.states.empty() || !english::owner_in(token.word).empty();
  return picks_out ? Trust::unsure : Trust::guess;
}

void drop_unknown_adjectives(const Clause& clause, Candidate& candidate) {
  const Context& context = clause.context;
  const Tokens& tokens = candidate.tokens;
  std::size_t in_a_row = 0;
  for (std::size_t noun = tokens.size(); noun-- > clause.begin + 1;) {
    const Token& word = tokens[noun - 1];
    const bool precedes_name = noun < tokens.size() && context.names(tokens[noun].word);
    const bool is_grammar = noun - 1 == clause.begin && context.verb_uses(clause.verb, word.word) &&
                            context.words()[word.word].states.empty();
    if (!precedes_name || is_grammar || !may_describe(clause, word) ||
        ++in_a_row > cap::unknown_words_in_a_row) {
      in_a_row = 0;
      continue;
    }
    const bool is_real = english::is_word(word.word);
    candidate.drop(context, stage, noun - 1, noun, is_real ? cost::unknown_adjective : cost::unknown_word,
                   trust_in_dropping(context, word));
  }
}

/// TOUCH UPON THE TAPESTRY, OPEN THE BOX UP. One that the verb has a use for marks a missing noun instead.
void remove_stray_preposition(const Clause& clause, const Candidate& candidate, Candidates& out) {
  const Context& context = clause.context;
  const Tokens& tokens = candidate.tokens;
  if (tokens.size() < clause.begin + 2) return;
  for (const std::size_t at : {clause.begin, tokens.size() - 1}) {
    const Token& word = tokens[at];
    const bool is_stray = context.is(word, WordClass::stray_preposition);
    if (!context.is(word, WordClass::preposition) || context.is(word, WordClass::instrument_preposition) ||
        context.is(word, WordClass::negation) || context.verb_uses(clause.verb, word.word)) {
      continue;
    }
    out.emplace_back(candidate).remove(context, stage, at, at + 1, cost::stray_preposition,
                                       is_stray ? Trust::guess : Trust::unsure);
  }
}

}  // namespace

void drop_irrelevant_words(const Context& context, const Candidate& candidate, Candidates& out) {
  Clause clause{context, {}, 0};
  if (!candidate.is_answer) {
    const auto verb = leading_verb(context, candidate.tokens);
    if (!verb) return;
    clause.verb = candidate.tokens[*verb].word;
    clause.begin = *verb + 1;
  }
  Candidate shorter = candidate;
  remove_stray_preposition(clause, shorter, out);
  for (const auto step : {remove_idle_words, drop_unknown_adjectives}) {
    const std::size_t before = shorter.tokens.size();
    step(clause, shorter);
    if (shorter.tokens.size() == before) continue;
    out.push_back(shorter);
    remove_stray_preposition(clause, shorter, out);
  }
}

}  // namespace hearken::pipeline
