#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "lexicon/lexicon_data.hpp"
#include "lexicon/speech_rules.hpp"
#include "text/tokens.hpp"

namespace hearken::speech {

/// A word in its standard form: THOU'RT gives two, YOU and ARE, from the same bytes.
struct Word {
  std::string text;
  std::size_t begin = 0;
  std::size_t end = 0;
  bool negated = false;
  /// The phrases that start here and end within the clause, longest first.
  std::vector<lexicon::SpeechRules::Found> phrases{};
};

/// The words between two punctuation marks.
struct Clause {
  std::size_t begin = 0;
  std::size_t end = 0;
  bool ends_sentence = true;
  bool question_mark = false;
};

/// Names of classes in the speech rules.
using Classes = std::initializer_list<std::string_view>;

/// A line of speech as standard words, with their classes and the reach of each negation.
class Utterance {
 public:
  Utterance(std::string_view text, const detail::LexiconData& lexicon);

  const std::vector<Word>& words() const { return words_; }
  const std::vector<Clause>& clauses() const { return clauses_; }

  /// The length of the longest phrase of these classes that starts at a word; 0 if there is none.
  std::size_t length_at(std::size_t at, Classes classes) const;
  bool is(std::size_t at, Classes classes) const { return length_at(at, classes) != 0; }
  /// The length of the longest phrase of any class that starts at a word; 1 if there is none.
  std::size_t step_at(std::size_t at) const;
  /// The same for the phrases that hide any shorter one inside them: those with a weight or an act, and
  /// those of the classes "plain" and "asking".
  std::size_t cue_at(std::size_t at) const;
  /// The length of the longest phrase of these classes that ends at `end` and starts at `from` or later.
  std::size_t length_before(std::size_t from, std::size_t end, Classes classes) const;
  /// The text as typed, from one word up to another.
  std::string_view typed(std::size_t begin, std::size_t end) const;

 private:
  void add_clause(std::span<const text::Token> tokens, const detail::LexiconData& lexicon);
  void mark_negations(const Clause& clause);

  std::string_view text_;
  std::vector<Word> words_;
  std::vector<Clause> clauses_;
};

}  // namespace hearken::speech
