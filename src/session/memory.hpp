#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hearken/lexicon.hpp"
#include "hearken/result.hpp"
#include "hearken/settings.hpp"
#include "match/draft.hpp"
#include "pipeline/sense_check.hpp"
#include "scene/layers.hpp"

namespace hearken::session {

using match::Context;
using match::Draft;
using match::WordClass;
using text::Token;
using text::Tokens;
using text::TokenSpan;

struct Choice {
  std::string label;
  Draft draft;     ///< With no line if it is the host's own.
  std::string id;  ///< The thing that it picks, if that is what sets it apart.
};

struct OpenQuestion {
  Question::Kind kind = Question::Kind::which;
  Draft subject;  ///< With no line if the question is the host's own.
  std::vector<Choice> choices;
  Message message;
  std::string utterance;  ///< If the subject is a spoken request, all that was said.
};

/// A line with commands still to run.
struct Chain {
  std::string line;
  std::size_t next = 0;  ///< The byte at which they start.
  std::string actor;     ///< Orders go on being to the same person.
};

/// A command with a word that OOPS may replace.
struct Mistake {
  std::string before;
  std::string after;
};

/// All that a session remembers between lines.
struct Memory {
  match::Pronouns pronouns;
  std::optional<OpenQuestion> question;
  std::optional<Chain> chain;
  std::optional<Mistake> mistake;
  /// For AGAIN. Words are read afresh, so that TAKE NAIL takes another; what took a question stays as
  /// settled.
  std::string last_words;
  std::optional<Draft> last_draft;
  std::string partner;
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
