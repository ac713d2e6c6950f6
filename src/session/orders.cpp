#include "session/orders.hpp"

#include <algorithm>

#include "english/meanings.hpp"
#include "match/matcher.hpp"
#include "pipeline/candidate.hpp"

namespace hearken::session {

Tokens with_addressee_first(const Context& context, const Clause& clause) {
  const TokenSpan words = without_closing_marks(clause.words);
  const auto comma = std::ranges::find(words, ",", &Token::word);
  const auto is_list = [&] {
    const auto reading = match::best_reading(context, core_of(context, words), match::Leniency::strict);
    return reading && (reading->line->action->looks || reading->line->action->verbatim);
  };
  if (comma - words.begin() <= static_cast<std::ptrdiff_t>(clause.opening.verb) || comma == words.end() ||
      clause.opening.addressee > 0 || !context.is_person({comma + 1, words.end()}) ||
      context.is_person({comma - 1, comma}) || is_list())
    return {clause.words.begin(), clause.words.end()};
  return joined({{comma + 1, words.end()},
                 {comma, comma + 1},
                 {words.begin(), comma},
                 clause.words.subspan(words.size())});
}

Tokens order_in_timed(const Context& context, const Clause& clause) {
  TokenSpan words = without_closing_marks(clause.words);
  // Past YOU'VE or I HAVE, to the verb.
  const auto is_subject = [&](const Token& word) {
    return (context.is(word, {WordClass::hearer, WordClass::hesitant_lead, WordClass::auxiliary,
                              WordClass::filler, WordClass::purpose}) ||
            word.word.ends_with("'ve"));
  };
  words = {std::ranges::find_if_not(words, is_subject), words.end()};
  if (words.empty() || clause.opening.negated) return {};
  Tokens order{words.begin(), words.end()};
  if (std::string verb = context.verb_in(order.front().word); !verb.empty())
    order.front().word = std::move(verb);
  return context.is_verb(order.front().word) && match::parses(context, order, match::Leniency::loose)
             ? order
             : Tokens{};
}

Tokens with_shared_object(const Context& context, std::span<const Clause> clauses, Tokens tokens,
                          TokenSpan last) {
  const Clause& clause = clauses.front();
  const auto is_bare = [&](const Clause& each) {
    const TokenSpan core = without_closing_marks(each.from_verb());
    return is_order(each) && !core.empty() && context.is_verb(core.front().word) &&
           context.is_only(core.subspan(1), {WordClass::particle, WordClass::manner});
  };
  if ((clauses.size() == 1 && last.empty()) || !is_bare(clause)) return tokens;
  const auto alone = match::best_reading(context, core_of(context, tokens), match::Leniency::strict);
  // SMELL AND TASTE THE WINE smells it, but JUMP AND GRAB THE ROPE does not jump it.
  if (alone && !alone->line->action->looks) return tokens;
  const TokenSpan bare = without_closing_marks(tokens);
  for (const Clause& later : clauses.subspan(1)) {
    if (!is_order(later) || later.joint.link > Link::sequence || later.joint.link == Link::stop) break;
    if (is_bare(later)) continue;
    TokenSpan object = without_closing_marks(later.from_verb()).subspan(1);
    while (!object.empty() &&
           (object.front().is_mark() || context.is(object.front(), WordClass::preposition)))
      object = object.subspan(1);
    while (object.size() > 1 && context.is(object.back(), {WordClass::courtesy, WordClass::filler}))
      object = object.first(object.size() - 1);
    const auto second = std::ranges::find_if(object, [&](const Token& word) {
      return context.is(word, WordClass::preposition) && !context.is(word, WordClass::of);
    });
    for (const TokenSpan words : {object, TokenSpan{object.begin(), second}}) {
      Tokens whole = joined({bare, words});
      const auto reading = match::best_reading(context, core_of(context, whole), match::Leniency::loose);
      if (reading && reading->binding(Slot::Field::noun) != nullptr &&
          (!alone || alone->line->action == reading->line->action))
        return whole;
    }
    break;
  }
  if (alone) return tokens;
  tokens.resize(bare.size());
  const Token it = pipeline::supplied(context.lexicon().word_for(WordClass::it), tokens.back().end);
  const bool follows_noun =
      clause.joint.link != Link::stop &&
      std::ranges::any_of(last, [&](const Token& word) { return context.ends_noun(word); });
  return follows_noun ? joined({tokens, {&it, 1}}) : tokens;
}

bool keeps_what_is_carried(const Context& context, const Clause& clause) {
  if (!context.is(clause.from_verb().front(), WordClass::sparing)) return false;
  const auto reading =
      match::best_reading(context, without_closing_marks(clause.from_verb()), match::Leniency::strict);
  const match::Binding* noun =
      reading && reading->bindings.size() == 1 ? reading->binding(Slot::Field::noun) : nullptr;
  return noun != nullptr && noun->slot->prefers(lexicon::Preference::Test::portable) &&
         !noun->things.picks.empty() && context.view.is_carried(noun->things.picks.front().front());
}

bool only_looks_like_order(const Context& context, const Clause& clause, const Clause* next) {
  const Token& verb = clause.from_verb().front();
  // GRINNING LIKE A FOOL, I TURN THE WHEEL.
  if (!context.is_verb(verb.word) && verb.word.ends_with("ing") &&
      clause.opening.lead == sentence::LeadIn::Kind::idle && next != nullptr &&
      next->joint.link == Link::pause && is_order(*next) && !next->from_verb().front().word.ends_with("ing"))
    return true;
  return next != nullptr && !next->joint.tokens.empty() && next->joint.tokens.front().is('!') &&
         !context.is(verb, WordClass::common_verb) && english::Meanings{verb.word}.is_mostly_adjective() &&
         context.has(next->words, {WordClass::it, WordClass::them});
}

}  // namespace hearken::session
