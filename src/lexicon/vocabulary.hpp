#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lexicon/definitions.hpp"
#include "lexicon/word_list.hpp"
#include "text/tokens.hpp"
#include "text/word_map.hpp"
#include "text/word_table.hpp"

namespace hearken::lexicon {

struct WordInfo;

/// A word in a tree of phrases, standing for the words that lead to it.
struct PhraseNode {
  struct Branch;

  WordClasses classes;       ///< Those in which these words are a whole phrase.
  WordClasses longer;        ///< Those of the longer phrases that they start.
  std::vector<Branch> next;  ///< Sorted by the address of the word.

  bool starts(const WordClasses& any) const { return classes.meets(any) || longer.meets(any); }
};

struct PhraseNode::Branch {
  const WordInfo* word;
  PhraseNode node;
};

/// All that the lexicon knows of one word.
struct WordInfo : PhraseNode {
  struct DirectionPhrase {
    const Phrase* words;
    std::string_view direction;
    bool is_local;
  };
  struct AnswerPhrase {
    const Phrase* words;
    const Action* action;
  };
  /// RED is one value of the quality colour.
  struct Value {
    std::size_t quality;
    std::size_t value;

    bool operator==(const Value&) const = default;
  };

  std::vector<DirectionPhrase> directions;
  std::vector<AnswerPhrase> answers;
  std::vector<const Line*> lines;         ///< Those that it starts, in order of precedence.
  std::vector<std::string_view> in_sets;  ///< The sets of the lines that use it; "" for no set.
  std::vector<std::string_view> states;   ///< Traits that it describes.
  std::vector<Value> values;
  std::vector<std::size_t> kin;  ///< The groups of `other_names` that it is in.
  std::optional<std::int64_t> number;
  std::optional<std::int64_t> ordinal;
  Cues cue = 0;                   ///< Its bit, if a line has it after its first place.
  int commonness = 0;             ///< Its place among the common verbs, from 0.
  bool is_in_phrase = false;      ///< It is part of a word or phrase of some class.
  bool is_function_word = false;  ///< It has a meaning outside grammar lines, wherever it stands.

  bool is(const WordClasses& any) const { return classes.meets(any); }
};

struct DirectionMatch {
  std::string_view direction;
  std::size_t length = 0;  ///< In tokens; 0 if there is none.
  bool is_local = false;
};

struct NumberMatch {
  std::int64_t value = 0;
  std::size_t length = 0;  ///< In tokens; 0 if there is none.
};

bool starts_with(text::TokenSpan tokens, const Phrase& phrase);

/// The lexicon's words, indexed. It points into the definitions.
class Vocabulary {
 public:
  explicit Vocabulary(const Definitions& definitions);

  /// Blank for a word that the lexicon lacks.
  const WordInfo& operator[](std::string_view word) const;
  bool has(std::string_view word) const { return &(*this)[word] != &blank_; }
  bool is(const text::Token& token, const WordClasses& any) const { return (*this)[token.word].is(any); }

  /// The length of the longest phrase of these classes that the tokens start with; 0 for none.
  std::size_t phrase_at(text::TokenSpan tokens, const WordClasses& any) const {
    return tokens.empty() ? 0 : phrase_at((*this)[tokens.front().word], tokens, any);
  }
  /// The same, where the first word has been looked up.
  std::size_t phrase_at(const WordInfo& first, text::TokenSpan tokens, const WordClasses& any) const {
    return first.longer.meets(any) ? longest_phrase(first, tokens, any) : first.is(any) ? 1 : 0;
  }
  /// The same, of whatever class, and never a single word.
  std::size_t long_phrase_at(text::TokenSpan tokens) const;
  /// Whether the tokens are exactly one phrase of these classes.
  bool is_phrase(text::TokenSpan tokens, const WordClasses& any) const;
  /// Local directions too, whatever exits a scene has.
  DirectionMatch direction_at(text::TokenSpan tokens) const;

  /// YOU, for U. Null if the word is no short form.
  const std::string* long_form(std::string_view word) const {
    const auto* found = long_forms_.find(word);
    return found != nullptr ? *found : nullptr;
  }

  /// TWO or 2.
  std::optional<std::int64_t> number(const text::Token& token) const;
  /// The same, or TWENTY FIVE, A DOZEN, TWO HUNDRED AND SIX.
  NumberMatch number_at(text::TokenSpan tokens) const;
  /// SECOND or 2ND.
  std::optional<std::int64_t> ordinal(const text::Token& token) const;

  /// Lines that start with a slot.
  const std::vector<const Line*>& verbless_lines() const { return verbless_; }
  /// Every word that starts a line.
  const WordList& verbs() const { return verbs_; }
  /// Every word and choice that a line has after its first place.
  const WordList& later_words() const { return later_words_; }
  /// The single words of a class, in the order in which they were given.
  const WordList& words_in(WordClass word_class) const {
    return class_words_.at(static_cast<std::size_t>(word_class));
  }
  /// Every single word for a direction that needs no exit.
  const WordList& compass_words() const { return compass_words_; }

 private:
  std::size_t longest_phrase(const WordInfo& first, text::TokenSpan tokens, const WordClasses& any) const;

  void add_lines(const Definitions& definitions);
  void add_line(const Line& line);
  void add_later_word(const std::string& word, std::string_view set);
  void add_class(const std::vector<Phrase>& phrases, WordClass word_class);
  void add_qualities(const Definitions& definitions);
  WordInfo& add_phrase(const Phrase& phrase, bool is_function_word);

  text::WordTable<WordInfo> words_;
  text::WordTable<const std::string*> long_forms_;
  WordInfo blank_;
  std::vector<const Line*> verbless_;
  WordList verbs_;
  WordList later_words_;
  std::array<WordList, word_class_names.size()> class_words_;
  WordList compass_words_;
};

}  // namespace hearken::lexicon
