#include <algorithm>

#include "match/matcher.hpp"
#include "session/hearer.hpp"
#include "session/pronouns.hpp"
#include "session/questions.hpp"
#include "session/soundness.hpp"
#include "session/turn.hpp"
#include "speech/analysis.hpp"

namespace hearken::session {
namespace {

using pipeline::Outcome;
using scene::Thing;

const lexicon::Line* say_to_line(const Context& context, Duty manner) {
  const lexicon::Action* say = context.lexicon().action(manner);
  if (say == nullptr) return nullptr;
  const auto line = std::ranges::find_if(say->lines, [](const lexicon::Line& each) {
    return each.slot(Slot::Field::text) != nullptr && each.slot(Slot::Field::noun) != nullptr;
  });
  return line == say->lines.end() ? nullptr : &*line;
}

void address(Draft& draft, const std::vector<Thing>& people) {
  draft.command.noun = {people.front().id()};
  if (people.size() == 1) return;
  match::Doubt& doubt = draft.doubts.emplace_back(match::Doubt{draft.line->slot(Slot::Field::noun), 0, {}});
  std::ranges::transform(people, std::back_inserter(doubt.ids), &Thing::id);
}

}  // namespace

std::optional<Speech::Manner> manner_of(const lexicon::Action& action) {
  if (action.duty == Duty::say) return Speech::Manner::say;
  if (action.duty == Duty::shout) return Speech::Manner::shout;
  if (action.duty == Duty::whisper) return Speech::Manner::whisper;
  return std::nullopt;
}

Move Turn::say_unprompted(TokenSpan tokens) const {
  if (auto complaint = too_many_words(context_, tokens, session_.settings.limits.speech_words))
    return refusal(*std::move(complaint));
  Draft draft;
  draft.line = say_to_line(context_, Duty::say);
  if (draft.line == nullptr) return refusal(pipeline::complain(context_, "not_imperative"));
  if (tokens.size() > 2 && text::is_quoted(tokens) &&
      std::ranges::count(tokens, tokens.front().word, &Token::word) == 2)
    tokens = tokens.subspan(1, tokens.size() - 2);
  draft.command = {.action = draft.action().name, .text = std::string{text::raw_text(line_, tokens)}};

  std::vector<Thing> people = people_called(context_, tokens);
  if (!memory_.partner.empty()) {
    // In mid-talk a name may be only a mention, as in YES, THE MILLER.
    const Thing partner = *view_.find(memory_.partner);
    if (people.empty() || !scene::in_scope(people.front().at) || text::contains(people, partner))
      people = {partner};
  }
  if (people.empty()) people = people_here(context_);
  if (people.empty()) return refusal(pipeline::complain(context_, "no_one_here"));
  if (!scene::in_scope(people.front().at)) return refusal(pipeline::out_of_reach(context_, {people.front()}));
  if (session_.settings.take_first) people.resize(1);
  address(draft, people);
  Move move{.is_unprompted = true};
  move.outcome.drafts = {std::move(draft)};
  return move;
}

std::optional<Move> Turn::say_to_hearer_first(TokenSpan tokens) const {
  if (!session_.settings.hearer_first || tokens.size() < 2 ||
      !context_.is(tokens.front(), WordClass::private_verb))
    return std::nullopt;
  // A game that has its own TELL keeps it.
  const std::string& verb = tokens.front().word;
  if (context_.any_line(verb, [](const lexicon::Line& line) { return line.layer > 0; })) return std::nullopt;
  const bool whispers =
      context_.any_line(verb, [](const lexicon::Line& line) { return line.action->duty == Duty::whisper; });
  Draft draft;
  draft.line = say_to_line(context_, whispers ? Duty::whisper : Duty::say);

  const std::size_t begin = tokens.size() > 2 && context_.is(tokens[1], WordClass::toward) ? 2 : 1;
  std::size_t end = begin + 1;
  while (end + 1 < tokens.size() && touching(tokens[end - 1], tokens[end]) &&
         (!tokens[end].is_mark() || touching(tokens[end], tokens[end + 1])))
    ++end;
  const std::size_t said = end < tokens.size() && (tokens[end].is(',') || tokens[end].is(':')) &&
                                   touching(tokens[end - 1], tokens[end])
                               ? end + 1
                               : end;
  if (draft.line == nullptr) return std::nullopt;

  const Slot& hearer = *draft.line->slot(Slot::Field::noun);
  match::NounReader reader{context_, tokens};
  const match::NounPhrase* phrase = reader.phrase(begin, end);
  const auto chosen =
      phrase != nullptr
          ? match::select(context_, *phrase, {match::actor_slot(), draft.action().name, std::nullopt})
          : std::nullopt;
  if (!chosen || chosen->picks.size() != 1 || chosen->misfits > 0 || chosen->status == match::Status::too_few)
    return refusal(pipeline::complain(
        context_, "unknown_noun",
        {{"verb", verb}, {"typed", verb}, {"word", text_of(context_, tokens.subspan(begin, end - begin))}}));
  if (said == tokens.size()) return std::nullopt;
  draft.command = {.action = draft.action().name,
                   .verb = verb,
                   .text = std::string{text::raw_text(line_, tokens.subspan(said))}};
  match::fill(draft, hearer, {.things = *chosen});
  Move move;
  move.outcome.drafts = {std::move(draft)};
  move.is_unprompted = true;
  return move;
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
  const Context heard{context_.lexicon(), view_, context_.settings, pronouns, speech.analysis.request};
  Outcome outcome = pipeline::interpret(heard, text::tokenize(heard.line));
  if (outcome.drafts.empty()) return std::nullopt;
  Draft& order = outcome.drafts.front();
  const lexicon::Action& action = *outcome.action;
  if (action.meta || action.duty == Duty::yes || action.duty == Duty::no || !order.gaps.empty() ||
      pipeline::needs_consent(outcome.worst, action))
    return std::nullopt;
  order.command.actor = speech.to;
  return std::move(order);
}

Result Turn::speak(const Draft& draft, const Move& move) {
  const Speech::Manner manner = *manner_of(draft.action());
  const Tokens tokens = text::tokenize(draft.command.text);
  if (auto complaint = too_many_words(context_, tokens, session_.settings.limits.speech_words))
    return refuse(*std::move(complaint));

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
  if (!hearer.empty() && session_.settings.conversation) {
    const bool was_talking = !memory_.partner.empty();
    if (text::contains(speech.analysis.acts, "farewell")) {
      if (hearer == memory_.partner) memory_.partner.clear();
    } else if (text::contains(speech.analysis.acts, "greeting") || (was_talking && move.is_unprompted)) {
      memory_.partner = hearer;
    }
  }

  std::optional<Draft> order = order_in(speech);
  note_for_pronouns(memory_.pronouns, {&hearer, 1}, view_);
  if (order && !order->is_whole() && move.is_unprompted && session_.settings.conversation) {
    if (std::optional<Result> question =
            obstacle_to(*order, {.utterance = speech.text, .is_unprompted = true}))
      return *std::move(question);
  }
  if (order && order->is_whole()) {
    speech.order = command_for(*order, pipeline::Role::used);
    note_for_pronouns(memory_.pronouns, speech.order->noun, view_);
  }
  return {.meaning = std::move(speech)};
}

}  // namespace hearken::session
