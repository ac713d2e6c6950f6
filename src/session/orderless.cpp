#include "session/orderless.hpp"

#include <algorithm>

#include <ranges>
#include "match/mentions.hpp"
#include "pipeline/account.hpp"
#include "pipeline/candidate.hpp"
#include "pipeline/inquiries.hpp"
#include "sentence/joint.hpp"
#include "session/hearer.hpp"

namespace hearken::session {

namespace {

bool holds_out(const Context& context, const Clause& first, const Clause& clause) {
  for (std::size_t at = 0; at <= clause.opening.verb && at < clause.words.size(); ++at) {
    if (context.phrase_at(clause.words.subspan(at), WordClass::offering) > 0) return true;
  }
  if (context.has(clause.words, WordClass::offering) && clause.opening.mood == Mood::remark) return true;
  // HERE MAYA, TAKE MY BANDAGE.
  return context.is(first.words.front(), WordClass::present) &&
         context.has(clause.words, {WordClass::my, WordClass::vague}) &&
         context.has(clause.words, WordClass::light_verb);
}

/// The clause as a step, with the rest of the line as chat.
Step step_apart(const Context& context, const Clause& clause, TokenSpan line) {
  const TokenSpan before{line.data(), clause.words.data()};
  const TokenSpan after{clause.words.data() + clause.words.size(), line.data() + line.size()};
  Step step{.tokens = {clause.words.begin(), clause.words.end()}, .topic = {before.begin(), before.end()}};
  if (!before.empty())
    step.changes.push_back({chat_unless_conditional(context, before),
                            pipeline::repair_of(context, Stage::leading_words, before)});
  if (!after.empty())
    step.changes.push_back({chat_unless_conditional(context, after),
                            pipeline::repair_of(context, Stage::irrelevant_words, after)});
  return step;
}

}  // namespace

std::optional<Step> offering_in(const Context& context, const sentence::Sentence& clauses) {
  const auto offers = [&](const Clause& clause) { return holds_out(context, clauses.front(), clause); };
  const auto is_other_order = [&](const Clause& clause) {
    return clause.opening.mood == Mood::order && !offers(clause) &&
           (clause.from_verb().empty() || !context.is(clause.from_verb().front(), WordClass::light_verb));
  };
  const TokenSpan words = from_to(clauses.front(), clauses.back());
  const std::string_view give = context.verb_for(Duty::give);
  if (clauses.front().words.empty() || std::ranges::none_of(clauses, offers) ||
      std::ranges::any_of(clauses, is_other_order) || give.empty() || people_here(context).empty() ||
      context.has(words, {WordClass::negation, WordClass::condition, WordClass::unless}) ||
      stands(context, words))
    return std::nullopt;

  TokenSpan gift;
  TokenSpan person;
  for (const match::Mention& mention : match::mentions_in(context, words)) {
    const TokenSpan named = text::part_of(words, mention);
    const bool is_counted = mention.begin > 0 && context.words().number(words[mention.begin - 1]);
    if (mention.things.front().is("person")) {
      person = named;
    } else if (!mention.is_pronoun && gift.empty()) {
      if (std::ranges::none_of(mention.things,
                               [&](const scene::Thing& thing) { return context.view.is_carried(thing); }))
        return std::nullopt;
      gift = is_counted ? words.first(mention.end).subspan(mention.begin - 1) : named;
    }
  }
  // HERE'S THE THING, or HERE IS MY QUESTION, hands nothing over.
  const auto is_unknown_noun = [&](const Token& one, const Token& next) {
    return context.is_determiner(one) && !context.is_pronoun(one) && !context.names(next.word);
  };
  if (gift.empty() && std::ranges::adjacent_find(words, is_unknown_noun) != words.end()) return std::nullopt;

  const std::size_t place = words.front().begin;
  Step step{.tokens = {pipeline::supplied(give, place)}, .kind = Step::Kind::offering};
  const auto it = context.pronouns.it.empty() ? std::nullopt : context.view.find(context.pronouns.it.front());
  if (gift.empty() && it && context.view.is_carried(*it))
    step.tokens.push_back(pipeline::supplied(context.lexicon().word_for(WordClass::it), place));
  step.tokens.insert(step.tokens.end(), gift.begin(), gift.end());
  if (!person.empty()) {
    step.tokens.push_back(pipeline::supplied(context.lexicon().word_for(WordClass::toward), place));
    step.tokens.insert(step.tokens.end(), person.begin(), person.end());
  }
  Repair repair = pipeline::repair_of(context, Stage::insertion, words);
  repair.to = text::join(step.tokens);
  const bool is_plain =
      !starts_with_a_sign(words) && clauses.front().opening.lead != sentence::LeadIn::Kind::asking &&
      !context.has(
          words, {WordClass::supposing, WordClass::reporting, WordClass::misgiving, WordClass::retraction}) &&
      std::ranges::none_of(words,
                           [&](const Token& word) { return pipeline::may_change_meaning(context, word); });
  step.changes.push_back({is_plain ? Change::Kind::chat : Change::Kind::context, std::move(repair)});
  return step;
}

std::optional<Step> assent_in(const Context& context, TokenSpan line) {
  const std::string_view yes = context.verb_for(Duty::yes);
  if (yes.empty() || line.size() < 2 || starts_with_a_sign(line) || !context.has(line, WordClass::yes) ||
      !context.is_only(line, {WordClass::yes, WordClass::courtesy, WordClass::interjection}) ||
      std::ranges::any_of(without_closing_marks(line), sentence::is_full_stop) || stands(context, line))
    return std::nullopt;
  Repair repair = pipeline::repair_of(context, Stage::irrelevant_words, line);
  repair.to = yes;
  return Step{{pipeline::supplied(yes, line.front().begin)}, {{Change::Kind::chat, std::move(repair)}}};
}

Step only_step(const Context& context, const sentence::Sentence& clauses, bool has_withdrawn) {
  const TokenSpan line = from_to(clauses.front(), clauses.back());
  const auto is_open = [](const Clause& clause) {
    return clause.opening.mood != Mood::retraction && !clause.joint.subordinates();
  };
  // I WANT THE NET. WAIT, NO.
  const bool ends_in_retraction =
      clauses.back().words.empty() || clauses.back().opening.mood == Mood::retraction;
  if (has_withdrawn && ends_in_retraction)
    return {.tokens = {line.begin(), line.end()}, .kind = Step::Kind::withdrawn};
  for (const Mood mood : {Mood::question, Mood::remark, Mood::fragment}) {
    for (const Clause& clause : clauses | std::views::reverse) {
      if (clauses.size() == 1 && clause.joint.tokens.empty()) break;
      if (clause.opening.mood != mood || !is_open(clause) || clause.opening.negated) continue;
      const bool is_shorthand = mood == Mood::fragment && !has_withdrawn &&
                                context.is_name(without_closing_marks(clause.from_verb()));
      const auto is_aside = [&](const Clause& other) {
        return &other == &clause || other.opening.mood == Mood::aside ||
               (other.opening.negated && &other < &clause);
      };
      const bool is_alone = mood != Mood::fragment && std::ranges::all_of(clauses, is_aside);
      if (is_shorthand || is_alone || pipeline::inquiry_in(context, clause.words))
        return step_apart(context, clause, line);
    }
  }
  // IS IT SAFE IF I TOUCH IT?
  if (!has_withdrawn && clauses.front().opening.mood == Mood::question && pipeline::inquiry_in(context, line))
    return {{line.begin(), line.end()}};
  return {.tokens = {line.begin(), line.end()},
          .kind = has_withdrawn                                                 ? Step::Kind::withdrawn
                  : clauses.size() > 1 || !clauses.front().joint.tokens.empty() ? Step::Kind::orderless
                                                                                : Step::Kind::plain};
}

}  // namespace hearken::session
