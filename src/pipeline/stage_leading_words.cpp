#include "english/words.hpp"
#include "pipeline/costs.hpp"
#include "pipeline/lead_in.hpp"
#include "pipeline/stages.hpp"

namespace hearken::pipeline {

void drop_leading_words(const Context& context, const Candidate& candidate, Candidates& out) {
  if (candidate.is_answer) return;
  constexpr Stage stage = Stage::leading_words;
  Candidate shorter = candidate;
  std::size_t unknown_words = 0;
  while (true) {
    const std::size_t at = addressee_length(context, shorter.tokens);
    const TokenSpan rest = shorter.from(at);
    if (rest.empty() || context.effort.is_spent() || opens_no_command(context, shorter.tokens)) return;
    const Token& first = rest.front();

    if (const std::size_t length = lead_in_at(context, rest); length > 0) {
      const bool hesitant = context.words().phrase_at(rest, WordClass::hesitant_lead) == length;
      shorter.remove(context, stage, at, at + length, cost::idle_word,
                     hesitant ? Trust::guess : Trust::certain);
    } else if (context.starts_command(rest)) {
      // After an unknown verb, RING is a thing.
      if (unknown_words > 0 && context.names(first.word)) return;
      break;
    } else if (const std::string verb = verb_behind(context, first.word); !verb.empty()) {
      // After other words it is hardly an order: STOP HITTING THE KEEPER, THE KEEPER EATS.
      if (unknown_words > 0) return;
      // Alone, LEAVES is as likely a thing.
      const bool may_be_plural = rest.size() == 1 && !english::singulars_of(first.word).empty();
      shorter.replace(context, stage, at, at + 1, {verb}, cost::inserted_word,
                      may_be_plural ? Trust::unsure : Trust::guess);
      break;
    } else if (first.is_mark() || context.is(first, WordClass::copula) || context.is_determiner(first) ||
               ++unknown_words > cap::unknown_words_in_a_row) {
      return;
    } else {
      // A real word may turn the sense round, as PRETEND does.
      shorter.drop(context, stage, at, at + 1, cost::unknown_word,
                   english::is_word(first.word) ? Trust::unsure : Trust::guess);
    }
  }
  if (shorter.repairs.size() > candidate.repairs.size()) out.push_back(std::move(shorter));
}

}  // namespace hearken::pipeline
