#include <algorithm>

#include "pipeline/costs.hpp"
#include "pipeline/stages.hpp"

namespace hearken::pipeline {
namespace {

/// Whether one of the verb's lines would have read the rest as a noun, had we known the noun.
bool expects_noun(const Context& context, const Token& verb, const Token& next) {
  return context.any_line(verb.word, [&](const lexicon::Line& line) {
    const lexicon::Elements& elements = line.elements;
    return elements.size() > 1 &&
           (elements[1].is_slot() || (elements.size() > 2 && text::contains(elements[1].words, next.word)));
  });
}

}  // namespace

void keep_verb_alone(const Context& context, const Candidate& candidate, Candidates& out) {
  const Tokens& tokens = candidate.tokens;
  const std::size_t verb = leading_verb(context, candidate).value_or(tokens.size());
  if (candidate.is_loose || verb + 1 >= tokens.size() || !context.is_verb(tokens[verb].word)) return;
  if (std::ranges::any_of(candidate.changes, [](const Change& each) {
        return each.kind > Change::Kind::hesitancy && each.kind != Change::Kind::question_mark;
      }))
    return;

  const TokenSpan rest = candidate.from(verb + 1);
  const auto may_be_noun = [&](const Token& token) {
    const lexicon::WordInfo& info = context.words()[token.word];
    return !token.is_mark() && !info.is(WordClass::preposition) && !info.is(WordClass::filler) &&
           !info.is(WordClass::article) && !info.is(WordClass::any);
  };
  // GIVE TO has no words to spare, and the sense check will ask for more.
  if (expects_noun(context, tokens[verb], rest.front()) &&
      (std::ranges::any_of(rest, may_be_noun) || context.verb_uses(tokens[verb].word, rest.back().word))) {
    return;
  }
  if (context.is(rest.front(), WordClass::copula)) return;
  out.emplace_back(candidate).remove(context, Stage::verb_alone, verb + 1, tokens.size(), cost::unknown_word,
                                     Change::Kind::unread);
}

}  // namespace hearken::pipeline
