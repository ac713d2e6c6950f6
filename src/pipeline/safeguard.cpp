#include "pipeline/safeguard.hpp"

#include <algorithm>

#include "english/words.hpp"
#include "pipeline/lead_in.hpp"
#include "spelling/edit_count.hpp"

namespace hearken::pipeline {
namespace {

bool is_negation(const Context& context, const Token& token) {
  if (context.is(token, WordClass::negation) || context.is(token, WordClass::except)) return true;
  if (english::is_word(token.word) || context.knows(token)) return false;
  const auto& negations =
      context.lexicon.definitions.classes.at(static_cast<std::size_t>(WordClass::negation));
  return std::ranges::any_of(negations, [&](const lexicon::Phrase& phrase) {
    return spelling::within_one_edit(token.word, phrase.front());
  });
}

bool describes_what_was_picked(const match::Reading& reading, const Token& token) {
  for (const match::Binding& binding : reading.bindings) {
    for (const auto& pick : binding.things.picks) {
      if (pick.size() == 1 && scene::term_for(pick.front(), token.word) != nullptr) return true;
    }
  }
  return false;
}

bool describes_something(const Context& context, const Token& token) {
  const auto& states = context.words()[token.word].states;
  const std::string_view direction = context.words().direction_at({&token, 1}).direction;
  const bool is_compass = !direction.empty() && !context.is(token, WordClass::preposition);
  return context.names(token.word) ||
         std::ranges::any_of(context.view.near(), [&](const scene::Thing& thing) {
           return (is_compass && context.view.direction_of(thing) == direction) ||
                  std::ranges::any_of(states, [&](std::string_view trait) { return thing.is(trait); });
         });
}

bool continues_list(const Context& context, const Token& token, const Token& next) {
  const bool joins = token.word == "," || context.is(token, WordClass::conjunction);
  const lexicon::WordInfo& info = context.words()[next.word];
  return joins && (!info.is_function_word || info.number || !info.directions.empty() ||
                   info.is(WordClass::body_part) || context.is_determiner(next) || ends_noun(context, next));
}

}  // namespace

std::string objection_to(const Context& context, const Candidate& candidate, const match::Reading& reading) {
  const Tokens& dropped = candidate.dropped;
  for (std::size_t at = 0; at < dropped.size(); ++at) {
    const Token& token = dropped[at];
    if (is_negation(context, token)) return "it drops the negation \"" + token.word + '"';
    if (describes_something(context, token) && !describes_what_was_picked(reading, token)) {
      return "it drops \"" + token.word + "\", which describes something else";
    }
    if (at + 1 < dropped.size() && continues_list(context, token, dropped[at + 1]))
      return "it drops a member of a list";
  }
  const bool is_refusal = reading.status != match::Status::ok && reading.status < match::Status::missing;
  return is_refusal && trust_in(candidate, reading) == Trust::unsure
             ? "too unsure a guess to refuse the player over"
             : "";
}

Trust trust_in(const Candidate& candidate, const match::Reading& reading) {
  if (candidate.has_supplied_preposition && !reading.bindings.empty()) {
    // The preposition follows from the second noun only if that noun is of the kind that it asks for.
    const match::Binding& last = reading.bindings.back();
    if (last.slot->preferences.empty() || last.things.misfits > 0) return Trust::unsure;
  }
  if (candidate.trust != Trust::glance) return candidate.trust;
  return reading.line->action->looks ? Trust::guess : Trust::unsure;
}

bool needs_consent(const match::Draft& draft) { return draft.guessed && draft.line->action->risky; }

std::string safe_fallback(const Context& context, const match::Draft& draft) {
  const std::string& fallback = draft.line->action->fallback;
  const lexicon::Action* next = context.lexicon.action(fallback);
  // Fallbacks may have their own, and may come round in a circle.
  for (std::size_t left = context.lexicon.definitions.actions.size();
       draft.guessed && next != nullptr && left > 0; --left) {
    if (next->risky) return {};
    next = context.lexicon.action(next->fallback);
  }
  return fallback;
}

}  // namespace hearken::pipeline
