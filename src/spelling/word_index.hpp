#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "english/frequency.hpp"
#include "spelling/letters.hpp"

namespace hearken::spelling {

/// A folded word with its sound key.
struct Sounded {
  std::string_view word;
  std::string_view sound;
  english::Frequency frequency = english::Frequency::occasional;
};

/// Finds the few words of a dictionary that are worth comparing with a typed one. Each word is filed under
/// its spelling and its sound key, whole and with each one letter gone, so that words one edit apart share a
/// key.
class WordIndex {
 public:
  using Id = std::uint32_t;
  static constexpr std::size_t most_words = std::size_t{1} << 22U;

  /// The words are folded, not empty, and no longer than `longest_word`.
  explicit WordIndex(std::vector<std::string> words);

  Sounded operator[](Id id) const;
  /// The dictionary's own copy of a word, if it has one.
  std::optional<std::string_view> find(std::string_view word) const;
  /// Every word within one edit, then the most promising of the others. Never empty, unless the dictionary
  /// is.
  std::vector<Id> candidates(Sounded typed) const;

 private:
  /// A word's letters and pairs of letters, as bits: enough to guess at likeness without reading the word.
  struct Outline {
    explicit Outline(std::string_view word);
    int distance(const Outline& other) const;

    std::uint64_t pairs = 0;
    Letters letters;
    std::uint8_t size = 0;
    char first = 0;
    english::Frequency frequency = english::Frequency::occasional;
  };

  template <typename Visit>
  void visit_filed(std::uint64_t key, std::size_t most, Visit visit) const;

  std::string text_;                   ///< Each word in alphabetical order, followed by its sound key.
  std::vector<std::uint32_t> starts_;  ///< Where each word begins in `text_`, and where the last ends.
  std::vector<Outline> outlines_;
  std::vector<std::uint32_t> bucket_starts_;  ///< The same for the buckets of `filed_`.
  std::vector<std::uint32_t> filed_;          ///< An id, above it some spare bits of its key's hash.
};

}  // namespace hearken::spelling
