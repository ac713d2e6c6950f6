#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "english/frequency.hpp"
#include "spelling/outline.hpp"
#include "spelling/shelf.hpp"

namespace hearken::spelling {

/// A folded word with its sound key.
struct Sounded {
  std::string_view word;
  std::string_view sound;
  english::Frequency frequency = english::Frequency::occasional;
  Letters letters{word};
  Letters sounds{sound};
};

/// Finds the few words of a dictionary that are worth comparing with a typed one. Each word is filed under
/// its spelling and its sound key, whole and with each one letter gone, so that words one edit apart share a
/// key.
class WordIndex {
 public:
  using Id = Shelf::Id;
  static constexpr std::size_t most_words = std::size_t{1} << 22U;

  /// The words are folded, not empty, and no longer than `longest_word`.
  explicit WordIndex(std::vector<std::string> words);

  Sounded operator[](Id id) const {
    return {word(id), sound(id), outlines_[id].frequency, outlines_[id].letters};
  }
  /// The dictionary's own copy of a word, if it has one.
  std::optional<std::string_view> find(std::string_view wanted) const;
  /// Every word within one edit, then the most promising of the others. Never empty, unless the dictionary
  /// is.
  std::vector<Id> candidates(const Sounded& typed) const;

 private:
  Id size() const { return static_cast<Id>(outlines_.size()); }
  std::string_view word(Id id) const { return {text_.data() + starts_[id], outlines_[id].size}; }
  std::string_view sound(Id id) const {
    return {text_.data() + starts_[id] + outlines_[id].size, text_.data() + starts_[id + 1]};
  }

  std::string text_;                   ///< Each word in alphabetical order, followed by its sound key.
  std::vector<std::uint32_t> starts_;  ///< Where each word begins in `text_`, and where the last ends.
  std::vector<Outline> outlines_;
  Shelf by_spelling_;
  Shelf by_sound_;
};

}  // namespace hearken::spelling
