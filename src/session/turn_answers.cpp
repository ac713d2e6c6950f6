// The part of Turn that reads a line as the answer to the open question.

#include <utility>

#include "match/matcher.hpp"
#include "session/turn.hpp"
#include "text/unicode.hpp"

namespace hearken::session {

/// It may be a password, so nothing remembers it.
Result Turn::take_as_text() const {
  const std::string_view typed = text::trim(line_);
  if (typed.empty()) return {.message = context_.lexicon().message("dismissed")};
  return {.meaning = Command{.action = "answer", .text = std::string{typed}}};
}

std::optional<Move> Turn::answer(const OpenQuestion& question, TokenSpan tokens) const {
  if (std::cmp_greater(tokens.size(), session_.settings.limits.command_words)) return std::nullopt;
  std::optional<Move> move = answer_by_choice(question, read_answer(context_, question, tokens));
  if (!move && question.kind == Question::Kind::missing)
    move = fill_gap(question, finally_meant(context_, tokens));
  if (move) move->utterance = question.utterance;
  return move;
}

std::optional<Move> Turn::answer_by_choice(const OpenQuestion& question, Answer answer) const {
  if (answer.kind == Answer::Kind::none) return std::nullopt;
  const detail::LexiconData& lexicon = context_.lexicon();
  if (answer.kind == Answer::Kind::dismisses) return Move{.notice = lexicon.message("dismissed")};
  if (answer.kind == Answer::Kind::out_of_range) {
    return Move{.question = question,
                .notice = lexicon.message("out_of_range", {{"count", std::to_string(question.choices.size())},
                                                           {"question", question.message.text}})};
  }

  Draft draft = question.choices[answer.choices.front()].draft;
  if (answer.choices.size() > 1) {
    if (question.kind != Question::Kind::which || question.subject.line == nullptr)
      return Move{.question = question};
    std::vector<std::string> ids;
    ids.reserve(answer.choices.size());
    for (const std::size_t index : answer.choices) ids.push_back(question.choices[index].id);
    draft = question.subject;
    if (answer.kind == Answer::Kind::narrows) {
      draft.doubts.front().ids = std::move(ids);
    } else if (draft.doubts.front().slot->many) {
      draft = match::with_choice(context_, std::move(draft), ids);
    } else {
      return Move{.question = question,
                  .notice = lexicon.message("only_one", {{"question", question.message.text}})};
    }
  }
  Move move;
  move.outcome.drafts = {std::move(draft)};
  move.outcome.worst = pipeline::role_of_answer(!answer.repairs.empty());
  move.outcome.repairs = std::move(answer.repairs);
  return move;
}

std::optional<Move> Turn::fill_gap(const OpenQuestion& question, TokenSpan tokens) const {
  const Slot& gap = *question.subject.gaps.front();
  const bool is_command =
      context_.is(tokens.front(), WordClass::common_verb) || match::parses(context_, tokens);
  std::optional<pipeline::Outcome> outcome =
      pipeline::interpret_answer(context_, {tokens.begin(), tokens.end()}, question.subject);
  if (!outcome) return std::nullopt;

  // A name as typed answers even if it is a command too, but free text or a repair yields to a command.
  const bool is_direction = gap.type == Slot::Type::thing && context_.is_direction(tokens);
  const bool is_repaired = !outcome->repairs.empty();
  if (is_command && (gap.is_free_text() || is_direction || is_repaired || outcome->complaint))
    return std::nullopt;
  if (is_repaired && context_.is_verb(tokens.front().word) && !context_.names(tokens.front().word))
    return std::nullopt;
  return Move{.outcome = *std::move(outcome)};
}

}  // namespace hearken::session
