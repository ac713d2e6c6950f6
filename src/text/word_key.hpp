#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace hearken::text {

/// A word's bytes, packed into numbers so that it is hashed and compared in a few instructions.
class WordKey {
 public:
  WordKey() = default;
  explicit WordKey(std::string_view word) : size_{word.size()} {
    if (size_ >= 8) {
      read_ends<std::uint64_t>(word);

    } else if (size_ >= 4) {
      read_ends<std::uint32_t>(word);
    } else if (size_ >= 2) {
      read_ends<std::uint16_t>(word);
    } else if (size_ == 1) {
      read_ends<std::uint8_t>(word);
    }
  }

  std::uint64_t hash() const { return mixed(mixed(head_ + size_) ^ tail_); }
  /// Whether no other word has this key. Of a longer word, it has only the ends.
  bool is_whole() const { return size_ <= sizeof head_ + sizeof tail_; }

  bool operator==(const WordKey&) const = default;

 private:
  static std::uint64_t mixed(std::uint64_t bits) { return std::rotl(bits * 0x9e3779b97f4a7c15U, 26); }

  template <typename Number>
  static Number read(std::string_view word, std::size_t at) {
    Number number = 0;
    std::memcpy(&number, word.data() + at, sizeof number);
    return number;
  }

  /// The two may overlap.
  template <typename Number>
  void read_ends(std::string_view word) {
    head_ = read<Number>(word, 0);
    tail_ = read<Number>(word, size_ - sizeof(Number));
  }

  std::uint64_t head_ = 0;
  std::uint64_t tail_ = 0;
  std::size_t size_ = 0;
};

inline std::size_t hash_of(std::string_view word) {
  const WordKey key{word};
  return key.is_whole() ? static_cast<std::size_t>(key.hash()) : std::hash<std::string_view>{}(word);
}

/// A few bits for each of some words. A word whose bits are not all there is surely not among them.
class Sketch {
 public:
  Sketch() = default;
  explicit Sketch(std::string_view word) {
    const std::uint64_t hash = WordKey{word}.hash();
    bits_ = bit(hash >> 8U) | bit(hash >> 14U) | bit(hash >> 20U);
  }

  void add(Sketch other) { bits_ |= other.bits_; }
  bool may_have(Sketch words) const { return (bits_ & words.bits_) == words.bits_; }

 private:
  static std::uint64_t bit(std::uint64_t place) { return std::uint64_t{1} << (place % 64U); }

  std::uint64_t bits_ = 0;
};

/// As ==, which calls a function even for words that differ at once.
inline bool same(std::string_view one, std::string_view other) {
  return one.size() == other.size() && (one.empty() || (one.front() == other.front() && one == other));
}

}  // namespace hearken::text
