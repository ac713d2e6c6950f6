#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hearken/speller.hpp"
#include "mine/reading/transcript.hpp"
#include "mine/words.hpp"

namespace hearken::tools::mine {

/// How often each verb, noun and shape was in a command that the game accepted. Many parsers say the same of
/// a thing that is elsewhere as of a word that they lack, and this tells the two apart.
class Usage {
 public:
  explicit Usage(const Vocabulary& vocabulary) : vocabulary_{&vocabulary} {}
  Usage(const Vocabulary& vocabulary, const std::vector<Transcript>& transcripts);

  /// Passes over one that shows nothing, as when it was rejected or only answers a question.
  void add(const Exchange& exchange);

  std::size_t of_verb(const std::string& word) const { return count_in(verbs_, word); }
  std::size_t of_noun(const std::string& word) const { return count_in(nouns_, word); }
  std::size_t of_shape(const Words& command) const {
    return count_in(shapes_, vocabulary_->shape_of(command));
  }

 private:
  using Counts = std::map<std::string, std::size_t>;
  static std::size_t count_in(const Counts& counts, const std::string& key);

  const Vocabulary* vocabulary_;
  Counts verbs_;
  Counts nouns_;
  Counts shapes_;
};

/// The words that a game printed of its own accord, and the typos for them.
class Prose {
 public:
  Prose(const Vocabulary& vocabulary, const std::vector<Transcript>& transcripts);

  bool has(const std::string& word) const { return words_.contains(word); }
  /// Whether it is a number, or is in the prose, the lexicon or English.
  bool is_word(const std::string& word) const;
  /// Whether it is no word, but near to one of the prose or the lexicon.
  bool is_typo(const std::string& word) const;
  /// Whether it is no word, but near to one that the game printed or accepted. YOINK is only near to OINK.
  bool is_typo_for_games_word(const std::string& word, const Usage& usage) const;

 private:
  const Vocabulary* vocabulary_;
  WordSet words_;
  Speller speller_;
};

/// Whether the first words look like a slip of the fingers for the second.
bool is_slip(const Words& typed, const Words& meant);

}  // namespace hearken::tools::mine
