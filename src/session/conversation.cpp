#include <algorithm>

#include "hearken/analyzer.hpp"
#include "pipeline/safeguard.hpp"
#include "session/hearer.hpp"
#include "session/pronouns.hpp"
#include "session/questions.hpp"
#include "session/turn.hpp"

namespace hearken::session {
namespace {

using pipeline::Outcome;
using scene::Thing;

/// Speech is full of words that a repair could bend into a command, so only small repairs count here.
bool is_nearly_as_typed(const Outcome& outcome) {
  const bool has_object = !outcome.drafts.empty() && (!outcome.drafts.front().command.noun.empty() ||
                                                      !outcome.drafts.front().command.direction.empty());
  return !outcome.unsure && std::ranges::all_of(outcome.repairs, [&](const Repair& repair) {
    return repair.stage == Stage::punctuation || repair.stage == Stage::sense_check ||
           (repair.stage == Stage::spelling && has_object);
  });
}

bool has_me_or_you(const Context& context, TokenSpan tokens) {
  return std::ranges::any_of(tokens, [&](const Token& token) {
    return context.is(token, WordClass::self) || context.is(token, WordClass::you);
  });
}

bool is_about(const Draft& draft, const std::string& id) {
  return text::contains(draft.command.noun, id) || text::contains(draft.command.second, id);
}

const lexicon::Line* say_to_line(const Context& context) {
  const lexicon::Action* say = context.lexicon.action("say");
  if (say == nullptr) return nullptr;
  const auto line = std::ranges::find_if(say->lines, [](const lexicon::Line& each) {
    return each.slot("text") != nullptr && each.slot("noun") != nullptr;
  });
  return line == say->lines.end() ? nullptr : &*line;
}

void address(Draft& draft, const std::vector<Thing>& people) {
  draft.command.noun = {people.front().id()};
  if (people.size() == 1) return;
  match::Doubt& doubt = draft.doubts.emplace_back(match::Doubt{"noun", 0, {}});
  std::ranges::transform(people, std::back_inserter(doubt.ids), &Thing::id);
}

}  // namespace

std::optional<Speech::Manner> manner_of(std::string_view action) {
  if (action == "say") return Speech::Manner::say;
  if (action == "shout") return Speech::Manner::shout;
  if (action == "whisper") return Speech::Manner::whisper;
  return std::nullopt;
}

bool Turn::is_for_the_game(const Outcome& outcome, TokenSpan command) const {
  const lexicon::Action* action = outcome.action;
  if (action == nullptr || !is_nearly_as_typed(outcome) ||
      after_name(context_, command).size() < command.size())
    return false;
  const std::string& verb = command.front().word;
  const bool is_abbreviation = verb.size() == 1 && action->name != "yes";
  const bool is_plain_look =
      action->looks && action->unmistakable &&
      (is_abbreviation || verb == context_.verb_for(action->name) || verb == context_.verb_for("look"));
  if (outcome.complaint) {
    const std::string& code = outcome.complaint->error.code;
    const bool names_a_thing = code == "not_here" || code == "cannot_see";
    return is_plain_look &&
           (names_a_thing || is_abbreviation || std::ranges::none_of(command, &Token::is_mark));
  }
  if (is_abbreviation || is_plain_look || action->verbatim) return true;

  const Draft& draft = outcome.drafts.front();
  if (is_about(draft, view_.self().id())) return false;
  if (is_about(draft, memory_.partner)) return true;
  if (has_me_or_you(context_, command)) return false;
  if (!draft.gaps.empty())
    return !draft.command.text.empty() ||
           (draft.slot(draft.gaps.front())->prefers("person") && !draft.command.noun.empty());
  // One of the host's topics, such as QUEST, beats a further verb of the same name.
  if (!action->standard &&
      !topics_in(session_.lexicon, text::raw_text(line_, command), view_.topics()).empty())
    return false;
  return action->meta || action->unmistakable;
}

bool Turn::could_be_for_either(const Outcome& outcome, TokenSpan tokens) const {
  if (outcome.drafts.empty() || !is_nearly_as_typed(outcome) || has_me_or_you(context_, tokens)) return false;
  const Draft& draft = outcome.drafts.front();
  const bool was_supplied = !outcome.repairs.empty() && outcome.repairs.back().stage == Stage::sense_check;
  if (!draft.gaps.empty() || was_supplied || !draft.command.actor.empty() || outcome.action->meta)
    return false;
  if (draft.command.action == "yes" || draft.command.action == "no") return false;
  const Analysis analysis = analyze(session_.lexicon, text::raw_text(line_, tokens), view_.topics());
  // YES, or a bare topic such as WATER, is an answer to the partner.
  const bool is_reply = analysis.act != "request" && analysis.act != "statement";
  return !draft.command.noun.empty() || (!is_reply && analysis.topics.empty() && draft.command.text.empty());
}

void Turn::supply_partner(Draft& draft) const {
  if (memory_.partner.empty() || draft.gaps.empty() || !draft.slot(draft.gaps.front())->prefers("person") ||
      draft.line->action->risky)
    return;
  match::set_ids(draft.command, draft.gaps.front(), {memory_.partner});
  draft.gaps.erase(draft.gaps.begin());
}

Result Turn::say_unprompted(TokenSpan tokens) {
  if (auto refusal = refuse_if_too_long(tokens, session_.settings.limits.speech_words))
    return *std::move(refusal);
  Draft draft;
  draft.line = say_to_line(context_);
  if (draft.line == nullptr) return refuse(pipeline::complain(context_, "not_imperative"));
  draft.command = {.action = "say", .text = std::string{text::raw_text(line_, tokens)}};
  memory_.mistake.reset();

  std::vector<Thing> people = people_called(context_, tokens);
  if (!memory_.partner.empty()) {
    // In mid-talk a name may be only a mention, as in YES, THE MILLER.
    const Thing partner = *view_.find(memory_.partner);
    if (people.empty() || !scene::in_scope(people.front().at) || text::contains(people, partner))
      people = {partner};
  }
  if (people.empty()) people = people_here(context_);
  if (people.empty()) return refuse(pipeline::complain(context_, "no_one_here"));
  if (!scene::in_scope(people.front().at)) return refuse(pipeline::out_of_reach(context_, {people.front()}));
  if (session_.settings.take_first) people.resize(1);
  address(draft, people);
  if (!draft.is_whole()) return settle(std::move(draft));

  memory_.last_words.clear();
  memory_.last_draft = draft;
  return speak(draft, true);
}

Speech Turn::speech_of(const std::string& text, std::string to) const {
  const Tokens tokens = text::tokenize(text);
  const TokenSpan said = after_name(context_, tokens);
  Speech speech{.text = text, .to = std::move(to)};
  speech.analysis =
      analyze(session_.lexicon, said.empty() ? text : text::raw_text(text, said), view_.topics());
  return speech;
}

std::optional<Draft> Turn::order_in(const Speech& speech) const {
  if (speech.to.empty() || speech.analysis.request.empty()) return std::nullopt;
  match::Pronouns pronouns = memory_.pronouns;
  pronouns.you = {speech.to};
  const Context heard{context_.lexicon, view_, context_.settings, pronouns, speech.analysis.request};
  Outcome outcome = pipeline::interpret(heard, text::tokenize(heard.line));
  if (outcome.drafts.empty() || outcome.unsure) return std::nullopt;
  Draft& order = outcome.drafts.front();
  const bool is_for_a_character =
      !outcome.action->meta && order.command.action != "yes" && order.command.action != "no";
  if (!is_for_a_character || !order.gaps.empty() || pipeline::needs_consent(order)) return std::nullopt;
  order.command.actor = speech.to;
  return std::move(order);
}

Result Turn::speak(const Draft& draft, bool may_ask) {
  const Speech::Manner manner = *manner_of(draft.command.action);
  const Tokens tokens = text::tokenize(draft.command.text);
  if (auto refusal = refuse_if_too_long(tokens, session_.settings.limits.speech_words))
    return *std::move(refusal);

  std::string hearer = draft.command.noun.empty() ? "" : draft.command.noun.front();
  if (hearer.empty()) {
    std::vector<Thing> people = people_called(context_, tokens);
    std::erase_if(people, [](const Thing& thing) { return !scene::in_scope(thing.at); });
    if (people.empty() && manner != Speech::Manner::shout)
      people = memory_.partner.empty() ? people_here(context_) : std::vector{*view_.find(memory_.partner)};
    if (people.size() == 1) hearer = people.front().id();
  }
  Speech speech = speech_of(draft.command.text, hearer);
  speech.manner = manner;
  if (!hearer.empty()) {
    const bool was_talking = !memory_.partner.empty();
    if (text::contains(speech.analysis.acts, "farewell")) {
      if (hearer == memory_.partner) memory_.partner.clear();
    } else if (text::contains(speech.analysis.acts, "greeting") || (was_talking && may_ask)) {
      memory_.partner = hearer;
    }
  }

  const std::optional<Draft> order = order_in(speech);
  note_for_pronouns(memory_.pronouns, {&hearer, 1}, view_);
  if (order && order->is_whole()) {
    speech.order = command_for(*order);
    note_for_pronouns(memory_.pronouns, speech.order->noun, view_);
  } else if (order && may_ask) {
    utterance_ = speech.text;
    return settle(*order);
  }
  return {.meaning = std::move(speech)};
}

}  // namespace hearken::session
