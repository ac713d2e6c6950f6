#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hearken/settings.hpp"
#include "hearken/trace.hpp"
#include "lexicon/lexicon_data.hpp"
#include "match/effort.hpp"
#include "scene/view.hpp"

namespace hearken::match {

using lexicon::WordClass;
using scene::Thing;
using text::Token;
using text::Tokens;
using text::TokenSpan;

/// The ids that pronouns stand for.
struct Pronouns {
  std::vector<std::string> it;  ///< The latest first: a beast may be IT, but so may the thing before it.
  std::vector<std::string> them;
  std::vector<std::string> him;
  std::vector<std::string> her;
  std::vector<std::string> you;  ///< The hearer of a request. Otherwise YOURSELF is the player.
};

/// All that words are read against, for the length of one parse.
struct Context {
  const detail::LexiconData& lexicon;
  const scene::View& view;
  const Settings& settings;
  const Pronouns& pronouns;
  std::string_view line;  ///< The raw text that tokens point into.
  Trace* trace = nullptr;
  mutable Effort effort{};

  const lexicon::Vocabulary& words() const { return lexicon.vocabulary; }
  bool is(const Token& token, WordClass word_class) const { return words().is(token, word_class); }
  bool is_determiner(const Token& token) const;

  /// Whether it starts an enabled grammar line.
  bool is_verb(std::string_view word) const;
  /// The verb that an action is printed with; empty if the lexicon lacks the action.
  std::string_view verb_for(std::string_view action) const;
  /// Whether the tokens start with a verb or a direction.
  bool starts_command(TokenSpan tokens) const;
  /// Whether an enabled line that starts with the verb has the word in it.
  bool verb_uses(std::string_view verb, std::string_view word) const;
  /// Whether it names or describes something that the player knows of, or is such a thing's possessive.
  bool names(std::string_view word) const;
  /// Whether it is in the game's dictionary: the enabled lexicon, the names, and the prose.
  bool knows(const Token& token) const;
};

}  // namespace hearken::match
