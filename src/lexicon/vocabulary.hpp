#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lexicon/definitions.hpp"
#include "spelling/letters.hpp"
#include "text/tokens.hpp"
#include "text/word_map.hpp"

namespace hearken::lexicon {

/// All that the lexicon knows of one word.
struct WordInfo {
  struct ClassPhrase {
    const Phrase* words;
    WordClass word_class;
  };
  struct DirectionPhrase {
    const Phrase* words;
    std::string_view direction;
  };

  std::bitset<word_class_names.size()> classes;  ///< Those that it is in by itself.
  std::vector<ClassPhrase> phrases;              ///< Longer ones that it starts.
  std::vector<DirectionPhrase> directions;
  std::vector<const Line*> lines;        ///< Those that it starts, in order of precedence.
  std::set<std::string_view> in_sets;    ///< The sets of the lines that use it; "" for no set.
  std::vector<std::string_view> states;  ///< Traits that it describes.
  std::optional<std::int64_t> number;
  std::optional<std::int64_t> ordinal;
  int commonness = 0;             ///< Its place among the common verbs, from 0.
  bool is_in_phrase = false;      ///< It is part of a longer phrase of some class.
  bool is_function_word = false;  ///< It has a meaning outside grammar lines.

  bool is(WordClass word_class) const { return classes[static_cast<std::size_t>(word_class)]; }
};

struct DirectionMatch {
  std::string_view direction;
  std::size_t length = 0;  ///< In tokens; 0 if there is none.
};

/// The lexicon's words, indexed. It points into the definitions.
class Vocabulary {
 public:
  struct Verb {
    std::string_view word;
    spelling::Letters letters;
    const WordInfo* info;
  };

  explicit Vocabulary(const Definitions& definitions);

  /// Blank for a word that the lexicon lacks.
  const WordInfo& operator[](std::string_view word) const;
  bool is(const text::Token& token, WordClass word_class) const { return (*this)[token.word].is(word_class); }

  /// The length of the longest phrase of a class that the tokens start with; 0 for none.
  std::size_t phrase_at(text::TokenSpan tokens, WordClass word_class) const;
  /// Whether the tokens are exactly one phrase of a class.
  bool is_phrase(text::TokenSpan tokens, WordClass word_class) const;
  DirectionMatch direction_at(text::TokenSpan tokens) const;

  /// TWO or 2.
  std::optional<std::int64_t> number(const text::Token& token) const;
  /// SECOND or 2ND.
  std::optional<std::int64_t> ordinal(const text::Token& token) const;

  /// Lines that start with a slot.
  const std::vector<const Line*>& verbless_lines() const { return verbless_; }
  /// Every word that starts a line, in alphabetical order.
  const std::vector<Verb>& verbs() const { return verbs_; }

 private:
  void add_lines(const Definitions& definitions);
  WordInfo& add_function_words(const Phrase& phrase);

  text::WordMap<WordInfo> words_;
  WordInfo blank_;
  std::vector<const Line*> verbless_;
  std::vector<Verb> verbs_;
};

}  // namespace hearken::lexicon
