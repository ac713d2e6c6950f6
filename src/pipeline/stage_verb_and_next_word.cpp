#include <algorithm>

#include "english/words.hpp"
#include "pipeline/costs.hpp"
#include "pipeline/stages.hpp"

namespace hearken::pipeline {
namespace {

/// Whether the word is a thing's name, and not just one of its adjectives.

}  // namespace

void keep_verb_and_next_word(const Context& context, const Candidate& candidate, Candidates& out) {
  const Tokens& tokens = candidate.tokens;
  const std::size_t verb = leading_verb(context, candidate).value_or(tokens.size());
  if (candidate.is_loose || verb == tokens.size() || !context.is_verb(tokens[verb].word)) return;

  for (std::size_t end = verb + 2; end < tokens.size(); ++end) {
    const Token& last = tokens[end - 1];
    const Token& next = tokens[end];
    const lexicon::WordInfo& next_info = context.words()[next.word];
    // THROW APPLE AT BLORP has an unknown noun, not words to spare.
    if (next_info.is(WordClass::preposition) && context.verb_uses(tokens[verb].word, next.word)) continue;
    if (next_info.is(WordClass::body_part)) continue;

    // The IN of LOOK IN LITTLE WINDOW is no direction.
    const bool is_direction =
        context.is_direction({&last, 1}) && !context.is(last, WordClass::holding_preposition);
    // The next word may be the real noun. DESK DRAWER is worth a question; BRASS LANTERN is not the brass
    // key.
    const bool may_be_noun = context.is_determiner(next) || (!next_info.is_function_word && !next.is_mark());
    if (may_be_noun ? !context.view.is_name_nearby(last.word) : !is_direction && !context.ends_noun(last))
      continue;
    const bool is_real_noun =
        may_be_noun &&
        (next.kind == Token::Kind::number || (english::is_word(next.word) && !english::is_adverb(next.word)));
    const int price = cost::unknown_word + cost::idle_word * static_cast<int>(tokens.size() - end);
    Candidate& shorter = out.emplace_back(candidate);
    shorter.remove(context, Stage::verb_and_next_word, end, tokens.size(), price, Change::Kind::unread);
    if (is_real_noun)
      record(shorter.changes,
             {Change::Kind::long_shot, repair_of(context, Stage::verb_and_next_word, {&next, 1})});
  }
}

}  // namespace hearken::pipeline
