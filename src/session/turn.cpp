#include "session/turn.hpp"

#include <algorithm>
#include <utility>

#include "match/wording.hpp"
#include "pipeline/candidate.hpp"
#include "pipeline/tracing.hpp"
#include "sentence/reader.hpp"
#include "sentence/terse.hpp"
#include "session/audience.hpp"
#include "session/conditions.hpp"
#include "session/follow_ups.hpp"
#include "session/hearer.hpp"
#include "session/plan.hpp"
#include "session/pronouns.hpp"
#include "session/questions.hpp"
#include "session/respelling.hpp"
#include "session/shorthand.hpp"
#include "session/soundness.hpp"
#include "speech/analysis.hpp"
#include "text/unicode.hpp"

namespace hearken::session {
namespace {

using detail::Access;
using pipeline::complain;
using pipeline::Outcome;

std::optional<pipeline::Complaint> too_many_bytes(const Context& context, std::string_view line) {
  const std::size_t limit = context.settings.limits.line_bytes;
  if (line.size() <= limit) return std::nullopt;
  return complain(context, "too_long", {{"limit", std::to_string(limit)}}, "too_long.bytes");
}

/// A spelling repair belongs to the step that has the word, or else to the first.
void share_out(pipeline::Changes changes, Steps& steps) {
  for (pipeline::Change& change : changes) {
    const auto has_word = [&](const Step& step) {
      return std::ranges::find(step.tokens, change.repair.begin, &Token::begin) != step.tokens.end();
    };
    const auto step = std::ranges::find_if(steps, has_word);
    pipeline::record((step != steps.end() ? *step : steps.front()).changes, std::move(change));
  }
}

/// Such a step is never speech, so the rest of its line need not be cut into tokens again.
bool is_plain_order(const Context& context, const Step& step) {
  return context.starts_command(step.tokens) && context.phrase_at(step.tokens, WordClass::salutation) == 0;
}

Step step_for(std::string_view command) {
  Step step{text::tokenize(command)};
  for (Token& token : step.tokens) token.begin = token.end = 0;
  return step;
}

/// A second failure in a row points to what the game has by way of help.
void add_pointer_to_help(const Context& context, Message& message) {
  Message::Arguments arguments{{"help", std::string{context.verb_for(Duty::help)}},
                               {"hint", std::string{context.verb_for(Duty::hint)}}};
  const Message pointer = context.lexicon().message("stuck", std::move(arguments));
  if (pointer.text.empty()) return;
  message.text += ' ' + pointer.text;
  message.arguments.insert(pointer.arguments.begin(), pointer.arguments.end());
}

}  // namespace

Move refusal(pipeline::Complaint complaint) {
  Move move;
  move.outcome.complaint = std::move(complaint);
  return move;
}

std::optional<pipeline::Complaint> too_many_words(const Context& context, TokenSpan tokens,
                                                  std::size_t limit) {
  if (std::cmp_less_equal(std::ranges::count(tokens, false, &Token::is_mark), limit)) return std::nullopt;
  return complain(context, "too_long", {{"limit", std::to_string(limit)}}, "too_long.words");
}

Turn::Turn(detail::SessionData& session, const Scene& scene, Trace* trace)
    : session_{session},
      memory_{session.memory},
      view_{Access::data(scene)},
      context_{Access::data(session.lexicon), view_, session.settings, memory_.pronouns, {}, trace} {
  if (trace != nullptr) *trace = {};
  const auto partner = memory_.partner.empty() ? std::nullopt : view_.find(memory_.partner);
  if (!partner || !scene::in_scope(partner->at) || !session.settings.conversation) memory_.partner.clear();
}

Result Turn::parse(std::string_view input) {
  if (auto complaint = too_many_bytes(context_, input)) return finished(refuse(*std::move(complaint)));
  if (!text::is_utf8(input)) return finished(refuse(complain(context_, "bad_text")));
  Tokens tokens = take_line(text::without_controls(input));
  const std::optional<OpenQuestion> question = std::exchange(memory_.question, std::nullopt);
  if (question && question->takes_any_text()) return finished(take_as_text());
  std::optional<std::string> expanded = with_alias_expanded(context_, tokens);
  // An alias alone may be an answer, as Y or 1 may.
  if (question && (!expanded || tokens.size() == 1)) {
    if (std::optional<Move> move = answer(*question, tokens)) return play(*std::move(move));
  }
  is_reworded_ = expanded.has_value();
  return play(begin_line(expanded ? take_line(*std::move(expanded)) : std::move(tokens)));
}

Result Turn::play(Move move) {
  if (std::optional<Move> earlier = look_back(move)) move = *std::move(earlier);
  Result result = carry_out(move);
  finish(result);
  return result;
}

Result Turn::next() {
  if (!memory_.chain || memory_.question) return finished({});
  // A restored state may hold what no typed line could.
  if (auto complaint = too_many_bytes(context_, memory_.chain->line))
    return finished(refuse(*std::move(complaint)));
  line_ = memory_.chain->line;
  context_.line = line_;
  return play(take_step(false));
}

Tokens Turn::take_line(std::string line) {
  line_ = std::move(line);
  context_.line = line_;
  return text::tokenize(line_);
}

Move Turn::begin_line(Tokens tokens) {
  memory_.chain.reset();
  if (auto complaint = too_many_bytes(context_, line_)) return refusal(*std::move(complaint));
  if (auto move = say_to_hearer_first(tokens)) return *std::move(move);
  // A trace shows the clauses, so it takes the long way, to the same result.
  const auto shape =
      context_.trace == nullptr ? sentence::shape_of(context_, tokens) : sentence::Shape::sentence;
  pipeline::Changes changes;
  if (shape != sentence::Shape::terse) changes = respell_small_words(context_, tokens);
  if (shape != sentence::Shape::sentence && changes.empty())
    return memory_.partner.empty() ? move_for({std::move(tokens)}, {}) : move_for({tokens}, tokens);

  sentence::Sentence sentence = sentence::read(context_, tokens);
  pipeline::trace_clauses(context_, sentence);
  if (std::optional<std::string> whole = line_following_up(context_, sentence, memory_)) {
    changes = {{pipeline::Change::Kind::slip, {Stage::insertion, line_, *whole, 0, 0}}};
    is_reworded_ = true;
    tokens = take_line(*std::move(whole));
    sentence = sentence::read(context_, tokens);
  }
  Steps steps = plan(context_, std::move(sentence), !memory_.partner.empty());
  share_out(std::move(changes), steps);
  memory_.chain =
      Chain{line_, {std::make_move_iterator(steps.begin()), std::make_move_iterator(steps.end())}, {}};
  return take_step(true);
}

Move Turn::take_step(bool is_first) {
  while (true) {
    Step step = std::move(memory_.chain->steps.front());
    memory_.chain->steps.pop_front();
    const std::size_t begin =
        is_first || step.tokens.empty() ? 0 : std::ranges::min(step.tokens, {}, &Token::begin).begin;
    const Tokens rest = is_plain_order(context_, step) && !is_first && memory_.partner.empty()
                            ? step.tokens
                            : text::tokens_from(line_, begin);
    Move move = move_for(step, rest);
    move.goes_on_with_line = !is_first;
    move.begin = begin;
    if (step.condition.empty() || move.is_unprompted || apply_condition(step, move)) return move;
  }
}

/// False if the condition fails, and an OTHERWISE stands in for the step.
bool Turn::apply_condition(const Step& step, Move& move) {
  const std::vector<Draft>& drafts = move.outcome.drafts;
  const bool has_noun =
      !drafts.empty() && drafts.front().command.noun.size() == 1 && drafts.front().doubts.empty();
  const std::optional<bool> met = is_met(
      context_, step.condition, has_noun ? view_.find(drafts.front().command.noun.front()) : std::nullopt);
  std::deque<Step>& steps = memory_.chain->steps;
  const bool has_alternative = !steps.empty() && steps.front().kind == Step::Kind::alternative;
  if (met == false) {
    const TokenSpan words{std::ranges::find_if_not(step.condition, &Token::is_mark), step.condition.end()};
    move = {.notice = context_.lexicon().message(
                "condition_unmet", {{"condition", text_of(context_, without_closing_marks(words))}})};
    return !has_alternative;
  }
  if (has_alternative) steps.pop_front();
  move.outcome.worst = std::max(move.outcome.worst, pipeline::role_of_condition(met.has_value()));
  move.outcome.repairs.push_back(pipeline::repair_of(context_, Stage::sense_check, step.condition));
  return true;
}

Move Turn::move_for(Step step, TokenSpan rest_of_line) {
  const std::string actor = memory_.chain ? memory_.chain->actor : "";
  const std::string partner = actor.empty() ? memory_.partner : "";
  const InputLimits& limits = session_.settings.limits;
  if (auto complaint =
          too_many_words(context_, step.tokens, partner.empty() ? limits.command_words : limits.speech_words))
    return refusal(*std::move(complaint));

  note_topic(context_, step.topic, memory_.pronouns);
  complete_dangling_preposition(context_, step);
  Move move;
  Outcome& outcome = move.outcome;
  if (step.kind == Step::Kind::orderless) {
    outcome.complaint = complain(context_, "not_imperative");
  } else if (step.kind != Step::Kind::withdrawn) {
    outcome = pipeline::interpret(context_, step.tokens, step.changes);
  }
  const Audience audience = audience_of(context_, session_.lexicon, rest_of_line, step, outcome, partner);
  if (audience == Audience::person) {
    if (memory_.chain) memory_.chain->steps.clear();
    memory_.mistake.reset();
    return say_unprompted(rest_of_line);
  }
  if (step.kind == Step::Kind::withdrawn) return {.notice = context_.lexicon().message("dismissed")};

  if (auto complaint = outcome.complaint ? too_many_repeats(context_, step.tokens) : std::nullopt)
    return refusal(*std::move(complaint));

  note_mistake(outcome, step.tokens);
  if (const std::vector<std::string> commands = std::move(outcome.one_by_one); !commands.empty()) {
    if (!memory_.chain) memory_.chain = Chain{line_, {}, {}};
    for (std::size_t at = commands.size(); at-- > 1;) memory_.chain->steps.push_front(step_for(commands[at]));
    step = step_for(commands.front());
    std::vector<Repair> repairs = std::move(outcome.repairs);
    outcome = pipeline::interpret(context_, step.tokens);
    outcome.repairs = std::move(repairs);
    shows_understood_ = true;
  }
  if (outcome.complaint) note_failure(context_, step.tokens, outcome.complaint->error, memory_.pronouns);
  // X ELIXIR names something new, whether or not the question about it is answered.
  const Draft* best = outcome.drafts.empty() ? nullptr : &outcome.drafts.front();
  const bool is_unsettled = best != nullptr && !best->command.noun.empty() && best->gaps.empty() &&
                            (outcome.worst == pipeline::Role::proposal || !best->doubts.empty());
  if (is_unsettled && !context_.has(step.tokens, WordClass::it)) memory_.pronouns.it.clear();
  for (Draft& draft : outcome.drafts) {
    if (draft.command.actor.empty() && !draft.action().meta) draft.command.actor = actor;
    if (draft.command.actor == view_.self().id()) draft.command.actor.clear();
    supply_partner(draft, memory_.partner);
  }
  if (actor.empty()) move.words = text_of(context_, step.tokens);
  if (outcome.has_unknown_second)
    move.unknown = line_.substr(outcome.stumble.begin, outcome.stumble.end - outcome.stumble.begin);
  if (audience == Audience::either) move.question = ask_talk_or_do(context_, outcome.drafts.front(), partner);
  return move;
}

void Turn::note_mistake(const Outcome& outcome, TokenSpan tokens) {
  if (outcome.action != nullptr && outcome.action->duty == Duty::oops) return;
  memory_.mistake.reset();
  const auto [begin, end] = outcome.stumble;
  const auto word = std::ranges::find_if(
      tokens, [from = begin](const Token& token) { return token.was_typed() && token.begin == from; });
  if (begin == end || word == tokens.end()) return;
  const std::string before = text_of(context_, {tokens.begin(), word});
  memory_.mistake = Mistake{before.empty() ? "" : before + ' ', line_.substr(end)};
}

std::string Turn::without_this_command(const std::string& rest_of_line, std::size_t begin) const {
  if (!line_.ends_with(rest_of_line) || begin < line_.size() - rest_of_line.size()) return {};
  std::size_t end = line_.size();
  if (memory_.chain && !memory_.chain->steps.empty()) {
    for (const Token& token : memory_.chain->steps.front().tokens) {
      if (token.begin > begin) end = std::min(end, token.begin);
    }
  }
  return rest_of_line.substr(0, rest_of_line.size() - (line_.size() - begin)) + line_.substr(end);
}

std::optional<Move> Turn::look_back(const Move& move) {
  const Outcome& outcome = move.outcome;
  if (move.question || outcome.drafts.size() != 1 || outcome.drafts.front().line == nullptr)
    return std::nullopt;
  const Draft& draft = outcome.drafts.front();
  const Duty duty = draft.action().duty;
  if ((duty != Duty::again && duty != Duty::oops) || pipeline::needs_consent(outcome.worst, draft.action()))
    return std::nullopt;

  Move earlier;
  if (duty == Duty::oops) {
    if (!memory_.mistake || draft.command.text.empty())
      return refusal(complain(context_, "nothing_to_repeat", {}, "nothing_to_correct"));
    Mistake mistake = *std::exchange(memory_.mistake, std::nullopt);
    // X LANTREN. O LANTREN would otherwise bring itself back for ever.
    if (move.goes_on_with_line) mistake.after = without_this_command(mistake.after, move.begin);
    is_reworded_ = shows_understood_ = true;
    earlier = begin_line(take_line(mistake.before + draft.command.text + mistake.after));
  } else if (memory_.last_draft) {
    earlier.outcome.drafts = {*memory_.last_draft};
    // Older state does not say what its things were called.
    const auto is_vouched_for = [&](const std::string& id) { return memory_.shown.contains(id); };
    earlier.outcome.worst =
        pipeline::role_of_answer(!std::ranges::all_of(things_in(*memory_.last_draft), is_vouched_for));
  } else if (auto complaint = too_many_bytes(context_, memory_.last_words)) {
    return refusal(*std::move(complaint));
  } else if (!memory_.last_words.empty()) {
    const Tokens tokens = take_line(memory_.last_words);
    earlier = move_for({tokens}, tokens);
  }
  // A command that is read again had its repairs shown the first time.
  if (duty == Duty::again) earlier.outcome.repairs = outcome.repairs;
  earlier.outcome.worst = std::max(earlier.outcome.worst, outcome.worst);
  const lexicon::Action* action = earlier.outcome.action;
  const bool is_empty = earlier.outcome.drafts.empty() && !earlier.outcome.complaint && !earlier.notice;
  if (is_empty || (action != nullptr && (action->duty == Duty::again || action->duty == Duty::oops)))
    return refusal(complain(context_, "nothing_to_repeat"));
  return earlier;
}

Result Turn::carry_out(Move& move) {
  Outcome& outcome = move.outcome;
  repairs_ = std::move(outcome.repairs);
  if (move.question) {
    Result result = ask(*std::move(move.question), move);
    if (move.notice) result.message = std::move(move.notice);
    return result;
  }
  if (move.notice) return {.message = std::move(move.notice)};
  if (outcome.complaint) {
    memory_.failed_words = std::move(move.words);
    return refuse(*std::move(outcome.complaint));
  }
  if (outcome.drafts.size() > 1) return ask(ask_to_confirm(context_, std::move(outcome.drafts)), move);
  Draft& draft = outcome.drafts.front();
  if (draft.line == nullptr) return {.meaning = std::move(draft.command)};
  std::optional<Result> obstacle = obstacle_to(draft, move);
  return obstacle ? *std::move(obstacle) : deliver(draft, move);
}

std::optional<Result> Turn::obstacle_to(Draft& draft, const Move& move) {
  if (!view_.enables(draft.line->set)) return refuse(complain(context_, "not_understood"));
  // What was typed just now needs no check, but an answer or AGAIN comes from a scene that has since changed.
  const bool is_fresh = !move.words.empty() && draft.doubts.empty() && draft.command.actor.empty();
  const auto lost = [&] {
    return is_fresh ? std::nullopt
                    : lost_thing(context_, draft,
                                 move.words.empty() && !move.is_unprompted ? &memory_.shown : nullptr);
  };
  for (auto complaint = lost(); complaint || !draft.doubts.empty(); complaint = lost()) {
    if (complaint) return refuse(*std::move(complaint));
    OpenQuestion which = ask_which(context_, draft);
    if (which.choices.empty()) return refuse(complain(context_, "not_here", {}, "not_here.gone"));
    if (which.choices.size() > 1) return ask(std::move(which), move);
    draft = which.choices.front().draft;
  }
  // A question about a doubt or a gap shows the guess too, so one question will do for both.
  if (!draft.gaps.empty()) return ask(ask_for_missing(context_, draft, move.unknown), move);
  if (pipeline::needs_consent(move.outcome.worst, draft.action()))
    return ask(ask_to_confirm(context_, {draft}), move);
  return std::nullopt;
}

void Turn::finish_command(Draft& draft, pipeline::Role worst) const {
  Command& command = draft.command;
  if (draft.line == nullptr) return;
  command.understood = match::understood(context_, draft);
  command.fallback = pipeline::safe_fallback(context_, draft.action(), worst);
  for (const scene::KnownExit& known : view_.exits()) {
    if (draft.action().duty == Duty::go && command.exit.empty() && known.exit.direction == command.direction)
      command.exit = known.exit.id;
  }
  const Slot* text = draft.line->slot(Slot::Field::text);
  if (text != nullptr && text->type == Slot::Type::topic && !view_.topics().empty())
    command.topics = topics_in(session_.lexicon, command.text, view_.topics());
}

Command Turn::command_for(Draft draft, pipeline::Role worst) const {
  finish_command(draft, worst);
  return std::move(draft.command);
}

void Turn::note_shown(const Draft& draft) {
  for (const std::string& id : things_in(draft)) {
    if (const auto thing = view_.find(id)) memory_.shown[id] = thing->record->entity.label;
  }
}

Result Turn::deliver(Draft& draft, const Move& move) {
  memory_.last_words = move.words;
  memory_.last_draft = move.words.empty() ? std::optional{draft} : std::nullopt;
  memory_.shown.clear();
  if (memory_.last_draft) note_shown(draft);
  if (manner_of(draft.action()) && draft.command.actor.empty()) return speak(draft, move);

  const Command& command = draft.command;
  if (memory_.chain) memory_.chain->actor = command.actor;
  note_command(memory_, draft, view_, move.goes_on_with_line);
  if (draft.action().duty == Duty::talk && command.actor.empty() && command.noun.size() == 1 &&
      session_.settings.conversation &&
      text::contains(people_here(context_), *view_.find(command.noun.front())))
    memory_.partner = command.noun.front();
  finish_command(draft, move.outcome.worst);
  if (move.utterance.empty()) return {.meaning = std::move(draft.command)};
  Speech speech = speech_of(move.utterance, command.actor);
  speech.order = std::move(draft.command);
  return {.meaning = std::move(speech)};
}

Result Turn::ask(OpenQuestion question, const Move& move) {
  Question asked{.kind = question.kind};
  const std::vector<std::string> kept =
      memory_.last_draft ? things_in(*memory_.last_draft) : std::vector<std::string>{};
  std::erase_if(memory_.shown, [&](const auto& entry) { return !text::contains(kept, entry.first); });
  note_shown(question.subject);
  for (const Choice& choice : question.choices) {
    asked.options.push_back({choice.label, command_for(choice.draft, move.outcome.worst)});
    note_shown(choice.draft);
  }
  question.utterance = move.utterance;
  memory_.question = std::move(question);
  return {.meaning = std::move(asked), .message = memory_.question->message};
}

Result Turn::refuse(pipeline::Complaint complaint) {
  // A second try at a password must not be read as a command.
  if (memory_.question && !memory_.question->takes_any_text()) memory_.question.reset();
  const std::string& code = complaint.error.code;
  const bool is_about_words = code == "not_understood" || code == "not_imperative" ||
                              code == "unknown_verb" || code == "unknown_noun";
  if (memory_.has_failed && is_about_words) add_pointer_to_help(context_, complaint.message);
  return {.meaning = std::move(complaint.error), .message = std::move(complaint.message)};
}

Result Turn::finished(Result result) {
  finish(result);
  return result;
}

void Turn::finish(Result& result) {
  const bool was_done = result.command() != nullptr || result.speech() != nullptr;
  if (memory_.chain && (memory_.chain->steps.empty() || (!was_done && !memory_.question)))
    memory_.chain.reset();
  memory_.has_failed = result.error() != nullptr;
  if (!memory_.has_failed) memory_.failed_words.clear();
  result.more = was_done && memory_.chain.has_value();
  result.talking_to = memory_.partner;
  result.repairs = std::move(repairs_);
  for (Repair& repair : result.repairs) {
    if (is_reworded_) repair.begin = repair.end = 0;
  }
  const Command* command = result.command();
  if (command != nullptr && (shows_understood_ || !result.repairs.empty()) && !command->understood.empty())
    result.message = context_.lexicon().message("understood", {{"understood", command->understood}});
}

}  // namespace hearken::session
