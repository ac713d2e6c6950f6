#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hearken/scene.hpp"
#include "session/answers.hpp"
#include "session/memory.hpp"

namespace hearken::session {

/// One call of Session::parse or Session::next: it takes a line from words to a result, and leaves the
/// session's memory as that result requires. Its dealings with speech are in conversation.cpp.
class Turn {
 public:
  Turn(detail::SessionData& session, const Scene& scene, Trace* trace);

  Result parse(std::string_view input);
  Result next();

 private:
  /// Makes this the text that tokens point into, and returns its tokens from a byte on.
  Tokens take_line(std::string line, std::size_t from = 0);
  Result finish(Result result);

  Result read(TokenSpan tokens, const std::string& actor = {});
  Result act_on(pipeline::Outcome outcome, TokenSpan tokens);
  void note_mistake(const pipeline::Outcome& outcome, TokenSpan tokens);

  std::optional<Result> answer(const OpenQuestion& question, TokenSpan tokens);
  std::optional<Result> answer_by_choice(const OpenQuestion& question, Answer answer);
  std::optional<Result> fill_gap(const OpenQuestion& question, TokenSpan tokens);

  /// Asks whatever the draft still needs, or else delivers it.
  Result settle(Draft draft, std::string_view unknown = {});
  Result deliver(const Draft& draft);
  Result repeat(const Draft& again);
  Result correct(const Draft& oops);
  Result ask(OpenQuestion question);
  Result refuse(pipeline::Complaint complaint);
  std::optional<Result> refuse_if_too_long(std::string_view line);
  std::optional<Result> refuse_if_too_long(TokenSpan tokens, std::size_t limit);
  std::optional<pipeline::Complaint> lost_thing(const Draft& draft) const;
  Command command_for(const Draft& draft) const;

  bool is_for_the_game(const pipeline::Outcome& outcome, TokenSpan command) const;
  bool could_be_for_either(const pipeline::Outcome& outcome, TokenSpan tokens) const;
  void supply_partner(Draft& draft) const;
  Result say_unprompted(TokenSpan tokens);
  Result speak(const Draft& draft, bool may_ask = false);
  std::optional<Draft> order_in(const Speech& speech) const;
  Speech speech_of(const std::string& text, std::string to) const;

  detail::SessionData& session_;
  Memory& memory_;
  scene::View view_;
  std::string line_;
  Context context_;
  std::vector<Repair> repairs_;
  std::string words_;      ///< Of the command being read, if no question came between.
  std::string utterance_;  ///< Of the spoken request being settled.
  bool guessed_again_ = false;
  bool is_rereading_ = false;
};

/// The way that an action has the player speak; unset if it is not SAY, SHOUT or WHISPER.
std::optional<Speech::Manner> manner_of(std::string_view action);

}  // namespace hearken::session
