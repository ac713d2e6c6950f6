#include "english/words.hpp"
#include "pipeline/costs.hpp"
#include "pipeline/stages.hpp"

namespace hearken::pipeline {
namespace {

Change::Kind kind_of(sentence::LeadIn::Kind lead) {
  using enum sentence::LeadIn::Kind;
  switch (lead) {
    case request:
      return Change::Kind::request;
    case hesitant:
      return Change::Kind::hesitancy;
    case doubtful:
      return Change::Kind::qualm;
    case adverb:
      return Change::Kind::unread;
    case asking:
      return Change::Kind::long_shot;
    default:
      return Change::Kind::chat;
  }
}

}  // namespace

void drop_leading_words(const Context& context, const Candidate& candidate, Candidates& out) {
  if (candidate.is_answer) return;
  constexpr Stage stage = Stage::leading_words;
  Candidate shorter = candidate;
  std::size_t unknown_words = 0;
  while (true) {
    const sentence::Opening opening = sentence::opening_of(context, shorter.tokens);
    const std::size_t at = opening.addressee;
    const TokenSpan rest = shorter.from(at);
    if (rest.empty() || context.effort.is_spent() || !opening.may_be_command()) return;
    const Token& first = rest.front();
    if (const sentence::LeadIn lead = sentence::lead_in_at(context, rest); lead.length > 0) {
      shorter.remove(context, stage, at, at + lead.length, cost::idle_word, kind_of(lead.kind));
    } else if (context.starts_command(rest)) {
      // After an unknown verb, RING is a thing.
      if (unknown_words > 0 && context.names(first.word)) return;
      break;
    } else if (const std::string verb = shorter.has(Change::Kind::long_shot)
                                            ? context.verb_in(first.word)
                                            : context.verb_behind(first.word);
               !verb.empty()) {
      // After other words it is hardly an order: THE KEEPER EATS.
      if (unknown_words > 0) return;
      // Alone, LEAVES is as likely a thing.
      const bool may_be_plural = rest.size() == 1 && !english::singulars_of(first.word).empty();
      shorter.replace(context, stage, at, at + 1, {verb}, cost::inserted_word,
                      may_be_plural ? Change::Kind::long_shot : Change::Kind::slip);
      break;
    } else if (first.is_mark() || context.is(first, WordClass::copula) || context.is_determiner(first) ||
               ++unknown_words > cap::unknown_words_in_a_row) {
      return;
    } else {
      shorter.remove(context, stage, at, at + 1, cost::unknown_word, Change::Kind::unread);
    }
  }
  if (shorter.changes.size() > candidate.changes.size()) out.push_back(std::move(shorter));
}

}  // namespace hearken::pipeline
