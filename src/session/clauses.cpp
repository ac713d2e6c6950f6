#include "session/clauses.hpp"

#include <algorithm>

#include "match/matcher.hpp"
#include "sentence/joint.hpp"

namespace hearken::session {

TokenSpan whole_of(const Clause& clause) {
  return {clause.joint.tokens.empty() ? clause.words.data() : clause.joint.tokens.data(),
          clause.words.data() + clause.words.size()};
}

TokenSpan from_to(const Clause& first, const Clause& last) {
  return {whole_of(first).data(), last.words.data() + last.words.size()};
}

bool is_order(const Clause& clause) { return clause.opening.mood == Mood::order && !clause.opening.negated; }

bool stands(const Context& context, TokenSpan tokens) {
  const TokenSpan words = without_closing_marks(tokens);
  if (match::parses(context, words) || match::parses(context, core_of(context, tokens))) return true;
  return std::ranges::any_of(context.lexicon().definitions.rewrites, [&](const lexicon::Rewrite& rewrite) {
    return !rewrite.is_built_in() && rewrite.apply(words, text::join(words));
  });
}

bool starts_with_a_sign(TokenSpan line) {
  return line.front().is_mark() && !text::is_quote(line.front()) && !sentence::is_full_stop(line.front());
}

Change::Kind chat_unless_conditional(const Context& context, TokenSpan words) {
  // SEE IF and IF YOU PLEASE set no condition.
  const bool is_conditional =
      context.has(words, {WordClass::condition, WordClass::unless}) &&
      !context.has(words, {WordClass::inquiry, WordClass::courtesy, WordClass::purpose});
  return is_conditional ? Change::Kind::context : Change::Kind::chat;
}

void rejoin_what_parses(const Context& context, sentence::Sentence& clauses) {
  if (Clause& first = clauses.front(); !first.joint.tokens.empty() &&
                                       (first.opening.mood == Mood::fragment || first.words.size() == 1) &&
                                       stands(context, whole_of(first)))
    first = {{}, whole_of(first), {}};
  for (std::size_t at = 1; at < clauses.size(); ++at) {
    Clause& before = clauses[at - 1];
    const Clause& clause = clauses[at];
    const TokenSpan both{before.words.data(), clause.words.data() + clause.words.size()};
    const bool excepts = clause.joint.link == Link::instead_of && clause.opening.mood != Mood::order &&
                         context.has(clause.joint.tokens, WordClass::negation);
    // DROP ALL, NOT THE BLORP must not drop all.
    const bool is_needed = excepts && context.has(before.words, WordClass::all);
    // THE WEST DOOR, OPEN is an order to it.
    const bool may_address = before.joint.tokens.empty() && !before.opening.negated &&
                             before.opening.mood == Mood::fragment && clause.joint.link == Link::pause &&
                             !context.has(clause.words, {WordClass::it, WordClass::them});
    if (is_needed || ((!clause.joint.is_marked || excepts || may_address) && stands(context, both))) {
      before.words = both;
      if (may_address)
        before.opening = {.addressee = both.size() - clause.words.size(),
                          .verb = both.size() - clause.words.size()};
      clauses.erase(clauses.begin() + static_cast<std::ptrdiff_t>(at--));
    }
  }
  for (Clause& clause : clauses) {
    const bool may_be_order = clause.opening.negated || clause.opening.mood == Mood::retraction ||
                              clause.opening.mood == Mood::remark;
    const bool is_first_or_apart = &clause == &clauses.front() || (clause.opening.mood != Mood::retraction &&
                                                                   clause.joint.link != Link::correction);
    if (may_be_order && is_first_or_apart &&
        (clauses.size() == 1 || clause.opening.mood != Mood::retraction) &&
        match::parses(context, without_closing_marks(clause.words)))
      clause.opening = {};
  }
}

}  // namespace hearken::session
