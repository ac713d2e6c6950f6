#include "session/turn.hpp"

#include <algorithm>
#include <utility>

#include "hearken/analyzer.hpp"
#include "match/matcher.hpp"
#include "pipeline/safeguard.hpp"
#include "session/chain.hpp"
#include "session/hearer.hpp"
#include "session/pronouns.hpp"
#include "session/questions.hpp"
#include "text/unicode.hpp"

namespace hearken::session {

using detail::Access;
using pipeline::complain;
using pipeline::Outcome;

Turn::Turn(detail::SessionData& session, const Scene& scene, Trace* trace)
    : session_{session},
      memory_{session.memory},
      view_{Access::data(scene)},
      context_{Access::data(session.lexicon), view_, session.settings, memory_.pronouns, {}, trace} {
  if (trace != nullptr) *trace = {};
  const auto partner = memory_.partner.empty() ? std::nullopt : view_.find(memory_.partner);
  if (!partner || !scene::in_scope(partner->at)) memory_.partner.clear();
}

Tokens Turn::take_line(std::string line, std::size_t from) {
  line_ = std::move(line);
  context_.line = line_;
  Tokens tokens = text::tokenize(line_);
  std::erase_if(tokens, [&](const Token& token) { return token.begin < from; });
  return tokens;
}

Result Turn::parse(std::string_view input) {
  if (auto refusal = refuse_if_too_long(input)) return finish(*std::move(refusal));
  if (!text::is_utf8(input)) return finish(refuse(complain(context_, "bad_text")));

  const Tokens tokens = take_line(text::without_controls(input));
  if (const auto question = std::exchange(memory_.question, std::nullopt)) {
    if (auto result = answer(*question, tokens)) return finish(*std::move(result));
  }
  memory_.chain.reset();
  utterance_.clear();
  return finish(read(tokens));
}

Result Turn::next() {
  if (!memory_.chain || memory_.question) return finish({});
  Chain chain = *std::exchange(memory_.chain, std::nullopt);
  // A restored state may hold what no typed line could.
  if (auto refusal = refuse_if_too_long(chain.line)) return finish(*std::move(refusal));
  return finish(read(take_line(std::move(chain.line), chain.next), chain.actor));
}

Result Turn::finish(Result result) {
  const bool was_done = result.command() != nullptr || result.speech() != nullptr;
  if (!was_done && !memory_.question) memory_.chain.reset();
  result.more = was_done && memory_.chain.has_value();
  result.talking_to = memory_.partner;
  result.repairs = std::move(repairs_);
  if (result.command() != nullptr && !result.repairs.empty() && !result.command()->understood.empty()) {
    result.message = context_.lexicon.message("understood", {{"understood", result.command()->understood}});
  }
  return result;
}

std::optional<Result> Turn::refuse_if_too_long(std::string_view line) {
  const std::size_t limit = session_.settings.limits.line_bytes;
  if (line.size() <= limit) return std::nullopt;
  return refuse(complain(context_, "too_long", {{"limit", std::to_string(limit)}}, "too_long.bytes"));
}

std::optional<Result> Turn::refuse_if_too_long(TokenSpan tokens, std::size_t limit) {
  if (std::cmp_less_equal(std::ranges::count(tokens, false, &Token::is_mark), limit)) return std::nullopt;
  return refuse(complain(context_, "too_long", {{"limit", std::to_string(limit)}}, "too_long.words"));
}

Result Turn::read(TokenSpan tokens, const std::string& actor) {
  const bool is_talking = !memory_.partner.empty() && !tokens.empty() && actor.empty();
  if (is_plainly_speech(context_, tokens)) return say_unprompted(tokens);

  const auto [length, rest] = first_command(context_, tokens);
  const TokenSpan command = tokens.first(length);
  const InputLimits& limits = session_.settings.limits;
  if (auto refusal = refuse_if_too_long(command, is_talking ? limits.speech_words : limits.command_words))
    return *std::move(refusal);

  Outcome outcome = pipeline::interpret(context_, {command.begin(), command.end()});
  const bool is_talk = is_talking
                           ? !is_for_the_game(outcome, command)
                           : outcome.action == nullptr && after_name(context_, tokens).size() < tokens.size();
  const bool is_either = is_talking && is_talk && could_be_for_either(outcome, command);
  if (is_talk && !is_either) return say_unprompted(tokens);

  if (rest < tokens.size() && !is_rereading_) memory_.chain = Chain{line_, tokens[rest].begin, actor};
  for (Draft& draft : outcome.drafts) {
    if (draft.command.actor.empty() && !draft.line->action->meta) draft.command.actor = actor;
    if (draft.command.actor == view_.self().id()) draft.command.actor.clear();
    draft.guessed = draft.guessed || guessed_again_;
    supply_partner(draft);
  }
  if (is_either) {
    repairs_ = std::move(outcome.repairs);
    return ask(ask_talk_or_do(context_, outcome.drafts.front(), memory_.partner));
  }
  if (actor.empty()) words_ = text::raw_text(line_, command);
  return act_on(std::move(outcome), command);
}

void Turn::note_mistake(const Outcome& outcome, TokenSpan tokens) {
  if (outcome.action != nullptr && outcome.action->name == "oops") return;
  memory_.mistake.reset();
  const auto [begin, end] = outcome.stumble;
  if (begin == end) return;
  const std::size_t first = tokens.front().begin;
  memory_.mistake = Mistake{line_.substr(first, begin - first), line_.substr(end)};
}

Result Turn::act_on(Outcome outcome, TokenSpan tokens) {
  note_mistake(outcome, tokens);
  // When a line is read again its repairs were shown the first time, and point into other text.
  if (!is_rereading_) repairs_ = std::move(outcome.repairs);
  if (outcome.complaint) return refuse(*std::move(outcome.complaint));
  // A question about a doubt or a gap shows the guess too, so one question will do for both.
  if (outcome.drafts.size() > 1 || (outcome.unsure && outcome.drafts.front().is_whole())) {
    return ask(ask_to_confirm(context_, std::move(outcome.drafts)));
  }
  const auto [begin, end] = outcome.stumble;
  return settle(std::move(outcome.drafts.front()),
                outcome.has_unknown_second ? line_.substr(begin, end - begin) : "");
}

std::optional<Result> Turn::answer(const OpenQuestion& question, TokenSpan tokens) {
  if (std::cmp_greater(tokens.size(), session_.settings.limits.command_words)) return std::nullopt;
  utterance_ = question.utterance;
  if (auto result = answer_by_choice(question, read_answer(context_, question, tokens))) return result;
  return question.kind == Question::Kind::missing ? fill_gap(question, tokens) : std::nullopt;
}

std::optional<Result> Turn::answer_by_choice(const OpenQuestion& question, Answer answer) {
  if (answer.kind == Answer::Kind::none) return std::nullopt;
  if (answer.kind == Answer::Kind::dismisses) return Result{.message = context_.lexicon.message("dismissed")};
  repairs_ = std::move(answer.repairs);
  if (answer.kind == Answer::Kind::out_of_range) {
    Result again = ask(question);
    again.message = context_.lexicon.message(
        "out_of_range",
        {{"count", std::to_string(question.choices.size())}, {"question", question.message.text}});
    return again;
  }

  Draft draft = question.choices[answer.choices.front()].draft;
  if (answer.choices.size() > 1) {
    if (question.kind != Question::Kind::which || question.subject.line == nullptr) return ask(question);
    std::vector<std::string> ids;
    ids.reserve(answer.choices.size());
    for (const std::size_t index : answer.choices) ids.push_back(question.choices[index].id);
    draft = question.subject;
    const lexicon::Slot* slot = draft.slot(draft.doubts.front().slot);
    if (answer.kind == Answer::Kind::narrows) {
      draft.doubts.front().ids = std::move(ids);
    } else if (slot != nullptr && slot->many) {
      draft = match::with_choice(context_, std::move(draft), ids);
    } else {
      Result again = ask(question);
      again.message = context_.lexicon.message("only_one", {{"question", question.message.text}});
      return again;
    }
  }
  if (draft.line == nullptr) return Result{.meaning = std::move(draft.command)};
  draft.guessed = !repairs_.empty();
  return settle(std::move(draft));
}

std::optional<Result> Turn::fill_gap(const OpenQuestion& question, TokenSpan tokens) {
  const bool is_command = context_.is(tokens.front(), WordClass::common_verb) ||
                          match::best_reading(context_, tokens, match::Leniency::strict);
  std::optional<Outcome> outcome =
      pipeline::interpret_answer(context_, {tokens.begin(), tokens.end()}, question.subject);
  if (!outcome) return std::nullopt;
  // A name as typed answers even if it is a command too, but free text or a repair yields to a command.
  const lexicon::Slot::Type type = question.subject.slot(question.subject.gaps.front())->type;
  const bool is_free = type == lexicon::Slot::Type::text || type == lexicon::Slot::Type::topic;
  const bool is_direction =
      type == lexicon::Slot::Type::thing && context_.words().direction_at(tokens).length == tokens.size();
  const bool is_repaired = !outcome->repairs.empty();
  if (is_command && (is_free || is_direction || is_repaired || outcome->complaint)) return std::nullopt;
  if (is_repaired && context_.is_verb(tokens.front().word) && !context_.names(tokens.front().word))
    return std::nullopt;
  outcome->stumble = {};
  return act_on(*std::move(outcome), tokens);
}

std::optional<pipeline::Complaint> Turn::lost_thing(const Draft& draft) const {
  std::vector<const lexicon::Slot*> slots{&match::actor_slot()};
  for (const lexicon::Element& element : draft.line->elements) {
    if (element.is_slot() && element.slot.type == lexicon::Slot::Type::thing) slots.push_back(&element.slot);
  }
  for (const lexicon::Slot* slot : slots) {
    if (std::ranges::find(draft.doubts, slot->name, &match::Doubt::slot) != draft.doubts.end()) continue;
    for (const std::string& id : match::ids_in(draft.command, slot->name)) {
      const auto thing = view_.find(id);
      if (!thing) return complain(context_, "not_here", {}, "not_here.gone");
      if (!slot->known && !scene::in_scope(thing->at)) return pipeline::out_of_reach(context_, {*thing});
      // The stack may have shrunk while a question was open.
      const int stack = thing->record->entity.count;
      if (slot->name == "noun" && stack != 1 && draft.command.text.empty() && draft.command.number > stack)
        return complain(context_, "too_few",
                        {{"count", std::to_string(stack)},
                         {"verb", draft.command.verb},
                         {"word", thing->record->entity.label}});
    }
  }
  return std::nullopt;
}

Result Turn::settle(Draft draft, std::string_view unknown) {
  if (!view_.enables(draft.line->set)) return refuse(complain(context_, "not_understood"));
  if (auto complaint = lost_thing(draft)) return refuse(*std::move(complaint));
  if (!draft.doubts.empty()) {
    OpenQuestion which = ask_which(context_, draft);
    if (which.choices.empty()) return refuse(complain(context_, "not_here", {}, "not_here.gone"));
    return which.choices.size() == 1 ? settle(which.choices.front().draft) : ask(std::move(which));
  }
  if (!draft.gaps.empty()) return ask(ask_for_missing(context_, draft, unknown));
  if (pipeline::needs_consent(draft)) return ask(ask_to_confirm(context_, {std::move(draft)}));
  if (draft.command.action == "again") return repeat(draft);
  if (draft.command.action == "oops") return correct(draft);
  return deliver(draft);
}

Command Turn::command_for(const Draft& draft) const {
  Command command = finished_command(context_, draft);
  if (draft.line != nullptr && draft.line->slot("topic") != nullptr && !view_.topics().empty()) {
    command.topics = topics_in(session_.lexicon, command.text, view_.topics());
  }

  return command;
}

Result Turn::deliver(const Draft& draft) {
  memory_.last_words = words_;
  memory_.last_draft = words_.empty() ? std::optional{draft} : std::nullopt;
  if (manner_of(draft.command.action) && draft.command.actor.empty()) return speak(draft);

  Command command = command_for(draft);
  if (memory_.chain) memory_.chain->actor = command.actor;
  // The first noun last, so that it is IT.
  note_for_pronouns(memory_.pronouns, {&command.actor, 1}, view_);
  note_for_pronouns(memory_.pronouns, command.second, view_);
  note_for_pronouns(memory_.pronouns, command.noun, view_);
  if (command.action == "talk" && command.actor.empty() && command.noun.size() == 1) {
    if (text::contains(people_here(context_), *view_.find(command.noun.front())))
      memory_.partner = command.noun.front();
  }
  if (utterance_.empty()) return {.meaning = std::move(command)};
  Speech speech = speech_of(utterance_, command.actor);
  speech.order = std::move(command);
  return {.meaning = std::move(speech)};
}

Result Turn::repeat(const Draft& again) {
  if (is_rereading_ || (memory_.last_words.empty() && !memory_.last_draft))
    return refuse(complain(context_, "nothing_to_repeat"));
  if (auto refusal = refuse_if_too_long(memory_.last_words)) return *std::move(refusal);
  is_rereading_ = true;
  guessed_again_ = again.guessed;
  words_.clear();
  if (!memory_.last_draft) return read(take_line(memory_.last_words));
  Draft draft = *memory_.last_draft;
  draft.guessed = draft.guessed || again.guessed;
  return settle(std::move(draft));
}

Result Turn::correct(const Draft& oops) {
  if (!memory_.mistake || oops.command.text.empty())
    return refuse(complain(context_, "nothing_to_repeat", {}, "nothing_to_correct"));
  const Mistake mistake = *std::exchange(memory_.mistake, std::nullopt);
  std::string line = mistake.before + oops.command.text + mistake.after;
  if (auto refusal = refuse_if_too_long(line)) return *std::move(refusal);
  Result result = read(take_line(std::move(line)));
  // Their spans are in the corrected line, which the host never saw; the message shows the outcome.
  if (const Command* command = result.command())
    result.message = context_.lexicon.message("understood", {{"understood", command->understood}});
  for (Repair& repair : repairs_) repair.begin = repair.end = 0;
  return result;
}

Result Turn::ask(OpenQuestion question) {
  Question asked{.kind = question.kind};
  for (const Choice& choice : question.choices)
    asked.options.push_back({choice.label, command_for(choice.draft)});
  question.utterance = utterance_;
  memory_.question = std::move(question);
  return {.meaning = std::move(asked), .message = memory_.question->message};
}

Result Turn::refuse(pipeline::Complaint complaint) {
  memory_.question.reset();
  return {.meaning = std::move(complaint.error), .message = std::move(complaint.message)};
}

}  // namespace hearken::session
