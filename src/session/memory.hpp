#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hearken/lexicon.hpp"
#include "match/draft.hpp"
#include "scene/layers.hpp"
#include "session/step.hpp"

namespace hearken::session {

using match::Draft;

struct Choice {
  std::string label;
  Draft draft;     ///< With no line if it is the host's own.
  std::string id;  ///< The thing that it picks, if that is what sets it apart.
};

struct OpenQuestion {
  /// It is the host's own, and the whole of the next line answers it.
  bool takes_any_text() const { return kind == Question::Kind::missing && subject.line == nullptr; }

  Question::Kind kind = Question::Kind::which;
  Draft subject;  ///< With no line if the question is the host's own.
  std::vector<Choice> choices;
  Message message;
  std::string utterance;  ///< If the subject is a spoken request, all that was said.
};

/// A line with steps still to take.
struct Chain {
  std::string line;
  std::deque<Step> steps;
  std::string actor;  ///< Orders go on being to the same person.
};

/// A command with a word that OOPS may replace.
struct Mistake {
  std::string before;
  std::string after;
};

/// Things that were acted on alike, one after another, and that THEM may gather up.
struct Run {
  std::string action;
  std::vector<std::string> ids;
};

/// All that a session remembers between lines.
struct Memory {
  match::Pronouns pronouns;
  Run run;
  std::optional<OpenQuestion> question;
  std::optional<Chain> chain;
  std::optional<Mistake> mistake;
  /// For AGAIN. Words are read afresh, so that TAKE NAIL takes another; what took a question stays as
  /// settled.
  std::string last_words;
  std::optional<Draft> last_draft;
  /// The label of each thing in `question` and `last_draft`, as the player knew it. An id may be given to
  /// another.
  std::map<std::string, std::string> shown;
  std::string partner;
  bool has_failed = false;   ///< The last line got an error.
  std::string failed_words;  ///< Its command, which a follow-up may mend.
};

}  // namespace hearken::session

namespace hearken::detail {

/// What stands behind a Session.
struct SessionData {
  Lexicon lexicon;
  Settings settings;
  session::Memory memory;
  scene::Layers layers;
};

}  // namespace hearken::detail
