#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

#include "spelling/edit_count.hpp"
#include "spelling/letters.hpp"

namespace hearken::lexicon {

struct WordInfo;

/// Some of a lexicon's words, to be searched for those that a misspelling could stand for.
class WordList {
 public:
  struct Entry {
    std::string_view word;
    spelling::Letters letters;
    const WordInfo* info;
  };

  /// The most letters that a search can do without.
  static constexpr int most_lacking = 4;

  void add(std::string_view word, const WordInfo& info) {
    const std::size_t place = entries_.size() % block_size;
    if (place == 0) blocks_.emplace_back();
    entries_.push_back({word, spelling::Letters{word}, &info});
    entries_.back().letters.each([&](std::size_t letter) { blocks_.back()[letter] |= Bits{1} << place; });
  }

  const std::vector<Entry>& entries() const { return entries_; }

  /// Visits, in order, the words that have all but so many of these letters. It tests 64 words at a time.
  template <typename Visit>
  void each_with(spelling::Letters letters, int lacking, Visit visit) const {
    const auto most = static_cast<std::size_t>(std::min(lacking, most_lacking));
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      // The words that have lacked none of the letters so far, one at most, and so on.
      Bits none = ~Bits{0} >> (block_size - std::min(block_size, entries_.size() - block * block_size));
      Bits one = none;
      Bits two = none;
      Bits three = none;
      Bits four = none;
      letters.each([&, &words = blocks_[block]](std::size_t letter) {
        four = (four & words[letter]) | three;
        three = (three & words[letter]) | two;
        two = (two & words[letter]) | one;
        one = (one & words[letter]) | none;
        none &= words[letter];
      });
      for (Bits left = std::array{none, one, two, three, four}[most]; left != 0; left &= left - 1)
        visit(entries_[block * block_size + static_cast<std::size_t>(std::countr_zero(left))]);
    }
  }

  /// The first word that is one slip from the typed one, or the same, and passes the test. Empty for none.
  template <typename Test>
  std::string_view first_near(std::string_view typed, Test test) const {
    std::string_view found;
    each_with(spelling::Letters{typed}, 1, [&](const Entry& entry) {
      if (found.empty() && spelling::within_one_edit(typed, entry.word) && test(entry.word))
        found = entry.word;
    });
    return found;
  }

 private:
  using Bits = std::uint64_t;
  static constexpr std::size_t block_size = 64;

  std::vector<Entry> entries_;
  std::vector<std::array<Bits, spelling::Letters::kinds>>
      blocks_;  ///< For each letter, the words that have it.
};

}  // namespace hearken::lexicon
