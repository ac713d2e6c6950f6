#include "session/audience.hpp"

#include <algorithm>

#include "sentence/opening.hpp"
#include "session/hearer.hpp"
#include "speech/analysis.hpp"

namespace hearken::session {
namespace {

using pipeline::Outcome;
using sentence::Mood;

/// Speech is full of words that a repair could bend into a command, so only small repairs count. LET'S GO
/// NORTH and I'LL READ THE CHART say what the player does, where PLEASE GO NORTH asks it of the partner.
bool is_nearly_as_typed(const Context& context, const Step& step, const Outcome& outcome) {
  const match::Draft* draft = outcome.drafts.empty() ? nullptr : &outcome.drafts.front();
  const bool has_object =
      draft != nullptr && (!draft->command.noun.empty() || !draft->command.direction.empty());
  const bool is_own_resolve =
      has_object && draft->action().unmistakable &&
      sentence::opening_of(context, step.tokens).lead == sentence::LeadIn::Kind::resolve;
  // Nobody in the game can SAVE MY GAME PLEASE.
  const bool keeps_the_game = draft != nullptr && draft->action().meta && draft->action().costly &&
                              outcome.worst <= pipeline::Role::guess;
  return outcome.worst < pipeline::Role::unexplained &&
         std::ranges::all_of(
             outcome.repairs,
             [&](const Repair& repair) {
               return repair.stage == Stage::punctuation || repair.stage == Stage::sense_check ||
                      (repair.stage == Stage::spelling && has_object) ||
                      (repair.stage == Stage::leading_words && is_own_resolve) ||
                      (repair.to.empty() && keeps_the_game);
             });
}

bool has_me_or_you(const Context& context, TokenSpan tokens) {
  return context.has(core_of(context, tokens), {WordClass::self, WordClass::you});
}

bool is_about(const match::Draft& draft, const std::string& id) {
  return text::contains(draft.command.noun, id) || text::contains(draft.command.second, id);
}

/// KEEPER, WHO ARE YOU? is said to him, and KEEPER, OPEN THE BOX orders him.
bool is_said_to_one_named(const Context& context, TokenSpan said, const Outcome& outcome) {
  const sentence::Opening opening = sentence::opening_of(context, said);
  const bool is_reply =
      context.words().is_phrase(said, {WordClass::yes, WordClass::no}) && !context.is_direction(said);
  // KEEPER, CAN I GO? asks him, where KEEPER, CAN YOU GO? orders him.
  const bool is_about_the_player = opening.lead >= sentence::LeadIn::Kind::hesitant &&
                                   !context.has(said.first(opening.verb), WordClass::you);
  return outcome.action == nullptr || is_reply || is_about_the_player || !opening.may_be_command() ||
         context.phrase_at(said, WordClass::salutation) > 0;
}

/// HELLO is speech, but HEY, TAKE THE LAMP only clears its throat.
bool is_greeting(const Context& context, TokenSpan line, const Step& step, const Outcome& outcome) {
  const std::size_t length = context.phrase_at(line, WordClass::salutation);
  if (length == 0 ||
      (length == 1 && (context.view.names_nearby(line.front().word) || context.is_verb(line.front().word))))
    return false;
  if (outcome.action == nullptr || !people_called(context, line).empty()) return true;
  const sentence::Opening opening = sentence::opening_of(context, step.tokens);
  const bool follows_greeting = step.tokens.front().begin > line.front().begin || opening.verb > 0;
  return !follows_greeting ||
         (opening.mood != Mood::order && !outcome.action->meta && !people_here(context).empty());
}

/// WHY ARE YOU SO DUSTY?, "NICE PLACE" and HOW MUCH IS THE FLOUR, HOB?
bool is_meant_for_someone(const Context& context, TokenSpan line, const Step& step, const Outcome& outcome) {
  if (step.kind == Step::Kind::withdrawn) return false;
  if (text::is_quoted(line) && !people_here(context).empty())
    return outcome.drafts.empty() || !is_nearly_as_typed(context, step, outcome);
  const sentence::Opening opening = sentence::opening_of(context, step.tokens);
  const bool is_order = opening.mood == Mood::order && !opening.negated && step.kind != Step::Kind::orderless;
  if (is_order && outcome.action != nullptr) return false;
  if (!people_called(context, line).empty()) return true;
  // The YOU of CAN YOU TELL ME is the game, if a command answers it.
  const TokenSpan rest = TokenSpan{step.tokens}.subspan(opening.verb);
  const TokenSpan asked =
      outcome.drafts.empty() ? line : rest.subspan(context.phrase_at(rest, WordClass::inquiry));
  const bool is_about_game = !outcome.drafts.empty() && outcome.action->meta && opening.verb > 0;
  return context.has(asked, WordClass::hearer) && !is_about_game && !people_here(context).empty() &&
         (!is_order || !context.ends_noun(without_closing_marks(line).back()) ||
          context.is(without_closing_marks(line).back(), WordClass::self));
}

bool is_for_the_game(const Context& context, const Lexicon& lexicon, const Step& step, const Outcome& outcome,
                     const std::string& partner) {
  const lexicon::Action* action = outcome.action;
  if (action == nullptr || !is_nearly_as_typed(context, step, outcome)) return false;
  const TokenSpan command = step.tokens;
  const std::string& verb = command.front().word;
  const bool is_abbreviation =
      verb.size() == 1 && action->duty != Duty::yes && sentence::opening_of(context, command).verb == 0;
  const auto is_printed_with = [&](const lexicon::Line& line) {
    return line.action->looks && !line.action->own_verbs().empty() &&
           line.action->own_verbs().front() == verb;
  };
  const bool is_plain_look =
      action->looks && action->unmistakable && (is_abbreviation || context.any_line(verb, is_printed_with));
  if (outcome.complaint) {
    const bool names_a_thing = !outcome.complaint->error.noun.empty();
    return is_plain_look &&
           (names_a_thing || is_abbreviation || std::ranges::none_of(command, &Token::is_mark));
  }
  if (is_abbreviation || is_plain_look || action->verbatim) return true;

  const match::Draft& draft = outcome.drafts.front();
  if (is_about(draft, context.view.self().id())) return false;
  if (is_about(draft, partner)) return true;
  if (has_me_or_you(context, command)) return false;
  if (!draft.gaps.empty())
    return !draft.command.text.empty() ||
           (draft.gaps.front()->prefers_person() && !draft.command.noun.empty());
  // One of the host's topics, such as QUEST, beats a further verb of the same name.
  if (!action->standard && !topics_in(lexicon, text_of(context, command), context.view.topics()).empty())
    return false;
  return action->meta || action->unmistakable;
}

bool could_be_for_either(const Context& context, const Lexicon& lexicon, const Step& step,
                         const Outcome& outcome) {
  if (outcome.drafts.empty() || !is_nearly_as_typed(context, step, outcome) ||
      has_me_or_you(context, step.tokens))
    return false;
  const match::Draft& draft = outcome.drafts.front();
  const Duty duty = outcome.action->duty;
  const bool was_supplied = !outcome.repairs.empty() && outcome.repairs.back().stage == Stage::sense_check;
  if (!draft.gaps.empty() || was_supplied || !draft.command.actor.empty() || outcome.action->meta ||
      duty == Duty::yes || duty == Duty::no)
    return false;
  const Analysis analysis = analyze(lexicon, text_of(context, step.tokens), context.view.topics());
  // YES, or a bare topic such as WATER, is an answer to the partner.
  const bool is_reply = analysis.act != "request" && analysis.act != "statement";
  return !draft.command.noun.empty() || (!is_reply && analysis.topics.empty() && draft.command.text.empty());
}

}  // namespace

Audience audience_of(const Context& context, const Lexicon& lexicon, TokenSpan line, const Step& step,
                     const Outcome& outcome, const std::string& partner) {
  const bool is_plain_command = partner.empty() && outcome.repairs.empty() && !outcome.drafts.empty() &&
                                outcome.drafts.front().command.actor.empty();
  if (line.empty() || step.tokens.empty() || is_plain_command || step.kind == Step::Kind::offering)
    return Audience::game;
  if (const TokenSpan said = after_name(context, line); said.size() < line.size() && !said.empty())
    return !partner.empty() || is_said_to_one_named(context, said, outcome) ? Audience::person
                                                                            : Audience::game;
  if (partner.empty())
    return is_greeting(context, line, step, outcome) || is_meant_for_someone(context, line, step, outcome)
               ? Audience::person
               : Audience::game;
  if (is_greeting(context, line, step, outcome) ||
      (!outcome.drafts.empty() && !outcome.drafts.front().command.actor.empty()))
    return Audience::person;
  if (is_for_the_game(context, lexicon, step, outcome, partner)) return Audience::game;
  return could_be_for_either(context, lexicon, step, outcome) ? Audience::either : Audience::person;
}

}  // namespace hearken::session
