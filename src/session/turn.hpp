#pragma once

#include <optional>
#include <string>

#include "hearken/scene.hpp"
#include "pipeline/interpret.hpp"
#include "session/answers.hpp"
#include "session/memory.hpp"

namespace hearken::session {

/// What a line or an answer comes to, before it is checked against the scene and carried out.
struct Move {
  pipeline::Outcome outcome{};
  std::optional<OpenQuestion> question{};  ///< To be put in place of any outcome.
  std::optional<Message> notice{};         ///< With no question, it says why nothing is done.
  std::string words{};                     ///< Of the command, unless a question came between.
  std::string unknown{};                   ///< The word for a second noun that named nothing.
  std::string utterance{};                 ///< Of the spoken request that this settles.
  bool is_unprompted = false;              ///< It is speech, typed with no SAY.
  bool goes_on_with_line = false;
  std::size_t begin = 0;  ///< Where in the line such a later command starts.
};

/// One call of Session::parse or Session::next. It finds the move, looks back once if that is AGAIN or OOPS,
/// carries it out, and leaves the session's memory as the result requires.
class Turn {
 public:
  Turn(detail::SessionData& session, const Scene& scene, Trace* trace);

  Result parse(std::string_view input);
  Result next();

 private:
  // turn.cpp
  /// Makes this the text that tokens point into.
  Tokens take_line(std::string line);
  Move begin_line(Tokens tokens);
  Move take_step(bool is_first);
  /// `rest_of_line` is what would be said, if the step were speech. With none, it is not.
  Move move_for(Step step, TokenSpan rest_of_line);
  bool apply_condition(const Step& step, Move& move);
  Result play(Move move);
  /// The move that AGAIN or OOPS stands for; unset for any other.
  std::optional<Move> look_back(const Move& move);
  std::string without_this_command(const std::string& rest_of_line, std::size_t begin) const;
  Result carry_out(Move& move);
  /// What the draft still needs before it can be delivered, if anything.
  std::optional<Result> obstacle_to(Draft& draft, const Move& move);
  Result deliver(Draft& draft, const Move& move);
  Result ask(OpenQuestion question, const Move& move);
  Result refuse(pipeline::Complaint complaint);
  void finish(Result& result);
  Result finished(Result result);
  void note_mistake(const pipeline::Outcome& outcome, TokenSpan tokens);
  void note_shown(const Draft& draft);
  /// Adds what a host receives besides the meaning itself.
  void finish_command(Draft& draft, pipeline::Role worst) const;
  Command command_for(Draft draft, pipeline::Role worst) const;

  // turn_answers.cpp
  Result take_as_text() const;
  std::optional<Move> answer(const OpenQuestion& question, TokenSpan tokens) const;
  std::optional<Move> answer_by_choice(const OpenQuestion& question, Answer answer) const;
  std::optional<Move> fill_gap(const OpenQuestion& question, TokenSpan tokens) const;

  // conversation.cpp
  Move say_unprompted(TokenSpan tokens) const;
  std::optional<Move> say_to_hearer_first(TokenSpan tokens) const;
  Result speak(const Draft& draft, const Move& move);
  std::optional<Draft> order_in(const Speech& speech) const;
  Speech speech_of(const std::string& text, std::string to) const;

  detail::SessionData& session_;
  Memory& memory_;
  scene::View view_;
  std::string line_;
  Context context_;
  std::vector<Repair> repairs_;
  bool is_reworded_ = false;  ///< The line is not the one that the host has, so spans in it would mislead.
  bool shows_understood_ = false;
};

/// The way that an action has the player speak; unset if it is not SAY, SHOUT or WHISPER.
std::optional<Speech::Manner> manner_of(const lexicon::Action& action);

Move refusal(pipeline::Complaint complaint);

/// A complaint, if there are more words than the limit.
std::optional<pipeline::Complaint> too_many_words(const Context& context, TokenSpan tokens,
                                                  std::size_t limit);

}  // namespace hearken::session
