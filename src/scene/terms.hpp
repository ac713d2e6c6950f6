#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/entity.hpp"
#include "lexicon/vocabulary.hpp"
#include "spelling/letters.hpp"
#include "text/word_key.hpp"

namespace hearken::scene {

inline constexpr int name_weight = 3;
inline constexpr int adj_weight = 2;
inline constexpr int supp_weight = 1;

using text::Sketch;

/// One word by which a thing may be called.
struct Term {
  std::string word;
  int weight = 0;
  bool derived = false;  ///< By English rules, rather than given by the author.
  bool plural = false;   ///< It means every such thing.
  /// Set for the OF, AND or comma inside a name, which counts only after the word that it follows there.
  std::string after;
  spelling::Letters letters{};
};

/// The words of one thing, place or exit.
class Terms {
 public:
  Terms() = default;
  Terms(const Entity& entity, const lexicon::Vocabulary& vocabulary);
  Terms(std::span<const std::string> names, const lexicon::Vocabulary& vocabulary);

  /// The best term for a typed word, or null.
  const Term* find(std::string_view word, std::string_view previous = {}) const {
    for (const Term& term : terms_) {
      if (text::same(term.word, word) && (term.after.empty() || term.after == previous)) return &term;
    }
    return nullptr;
  }
  const std::vector<Term>& all() const { return terms_; }
  Sketch sketch() const { return sketch_; }
  /// Of its `supp` words alone, which no index has.
  Sketch supp_sketch() const { return supp_sketch_; }
  /// An estimate of the memory that the terms take.
  std::size_t bytes() const;

 private:
  /// Its head word is a name, and the rest are adjectives.
  void add_name(std::string_view phrase, const lexicon::Vocabulary& vocabulary);
  void add_phrase(std::string_view phrase, int head_weight, int other_weight,
                  const lexicon::Vocabulary& vocabulary);
  void add_forms(const std::string& word, int weight);
  void add(Term term);
  /// Keeps the best term for each word, in the place of the first.
  void merge_repeats();

  std::vector<Term> terms_;
  Sketch sketch_;
  Sketch supp_sketch_;
};

}  // namespace hearken::scene
