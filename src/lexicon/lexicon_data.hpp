#pragma once

#include <string_view>

#include "hearken/lexicon.hpp"
#include "lexicon/definitions.hpp"
#include "lexicon/vocabulary.hpp"
#include "spelling/slip_cost.hpp"

namespace hearken::detail {

/// The library's way into its own public classes.
struct Access {
  template <typename Handle>
  static auto& data(const Handle& handle) {
    return *handle.data_;
  }
  template <typename Handle>
  static const auto& pointer(const Handle& handle) {
    return handle.data_;
  }
};

/// What stands behind a Lexicon. Its parts point into one another, so it stays where it was made.
struct LexiconData {
  explicit LexiconData(lexicon::Definitions merged);
  LexiconData(const LexiconData&) = delete;
  LexiconData& operator=(const LexiconData&) = delete;

  const lexicon::Action* action(std::string_view name) const {
    return text::lookup(definitions.actions, name);
  }
  const lexicon::Action* action(lexicon::Duty duty) const {
    return action(lexicon::duty_names.at(static_cast<std::size_t>(duty)));
  }
  const std::vector<lexicon::Phrase>& phrases(lexicon::WordClass word_class) const {
    return definitions.classes.at(static_cast<std::size_t>(word_class));
  }
  /// Whether the word starts a line that is in no set.
  bool is_verb(std::string_view word) const;
  /// The first word of a class, which is the one that is printed; empty if the class is.
  std::string_view word_for(lexicon::WordClass word_class) const;
  /// The article that goes before a label, if any does.
  std::string_view article_for(std::string_view label, std::string_view first_word) const;
  std::string with_article(const std::string& label) const;
  Message message(std::string_view id, Message::Arguments arguments = {}) const;
  const lexicon::SpeechRules& speech() const;

  lexicon::Definitions definitions;
  lexicon::Vocabulary vocabulary;
  spelling::Keyboard keyboard;
  lexicon::RewriteIndex rewrites;
};

}  // namespace hearken::detail
