#pragma once

#include <string>
#include <string_view>

#include "lexicon/lexicon_data.hpp"
#include "scene/view.hpp"
#include "text/tokens.hpp"

namespace hearken::sentence {

using lexicon::WordClass;
using lexicon::WordClasses;
using text::Token;
using text::Tokens;
using text::TokenSpan;

/// What the lexicon and the scene say of single words. Speech may be read with no scene.
class Glossary {
 public:
  Glossary(const detail::LexiconData& data, const scene::View* view) : lexicon_{&data}, view_{view} {}

  const detail::LexiconData& lexicon() const { return *lexicon_; }
  const lexicon::Vocabulary& words() const { return lexicon_->vocabulary; }

  bool is(const Token& token, const WordClasses& any) const { return words().is(token, any); }
  std::size_t phrase_at(TokenSpan tokens, const WordClasses& any) const {
    return words().phrase_at(tokens, any);
  }
  /// Whether a phrase of these classes starts anywhere among the tokens.
  bool has(TokenSpan tokens, const WordClasses& any) const;
  bool is_determiner(const Token& token) const {
    return is(token, {WordClass::article, WordClass::any, WordClass::my, WordClass::their});
  }
  bool is_pronoun(const Token& token) const {
    return is(token, {WordClass::it, WordClass::them, WordClass::him, WordClass::her, WordClass::self,
                      WordClass::all});
  }

  bool enables(const lexicon::Line& line) const {
    return view_ != nullptr ? view_->enables(line.set) : line.set.empty();
  }
  /// Whether the test holds for an enabled grammar line that starts with the verb.
  template <typename Test>
  bool any_line(std::string_view verb, Test test) const {
    return std::ranges::any_of(words()[verb].lines,
                               [&](const lexicon::Line* line) { return enables(*line) && test(*line); });
  }
  bool is_verb(std::string_view word) const;
  /// The verb that OPENING or OPENS is a form of; empty if there is none.
  std::string verb_behind(std::string_view word) const;
  /// The verb that the word is or is any form of, past ones included; empty if there is none.
  std::string verb_in(std::string_view word) const;
  /// The verb that an action is printed with; empty if the lexicon lacks the action.
  std::string_view verb_for(lexicon::Duty duty) const;
  /// Whether an enabled line that starts with the verb has the word in it.
  bool verb_uses(std::string_view verb, std::string_view word) const;
  /// LEFT and AFT count only where the scene has such an exit.
  lexicon::DirectionMatch direction_at(TokenSpan tokens) const;
  bool is_direction(TokenSpan tokens) const {
    return !tokens.empty() && direction_at(tokens).length == tokens.size();
  }
  /// Whether the tokens start with a verb or a direction.
  bool starts_command(TokenSpan tokens) const;

  /// Whether it names or describes something that the player knows of, or is such a thing's possessive.
  bool names(std::string_view word) const;
  /// Whether all of the words belong to one thing that the player knows of.
  bool is_name(TokenSpan tokens) const;
  /// The same, of a person other than the player, and with a word that is a name among them.
  bool is_person(TokenSpan tokens) const;
  /// Whether it is one slip from a word of something that is near.
  bool is_near_a_name(std::string_view word) const;
  bool starts_noun(const Token& token) const { return is_determiner(token) || ends_noun(token); }
  /// Whether the word could end a noun phrase: a name, a pronoun or ALL.
  bool ends_noun(const Token& token) const { return is_pronoun(token) || names(token.word); }
  /// Whether it is in the game's dictionary: the enabled lexicon, the names, and the prose.
  bool knows(const Token& token) const;
  /// Whether the English word list has it.
  bool is_english(std::string_view word) const;
  /// Whether it is neither the game's word nor English.
  bool is_misspelt(const Token& token) const;
  /// Whether the words are neither more nor less than a run of phrases of these classes, and marks.
  bool is_only(TokenSpan tokens, const WordClasses& any) const;

 private:
  template <typename Test>
  bool any_thing_named(TokenSpan tokens, Test test) const;

  const detail::LexiconData* lexicon_;
  const scene::View* view_;
  /// Each stage asks again about the same misspelling, and the list is slow to search.
  mutable std::string last_non_word_;
};

}  // namespace hearken::sentence
