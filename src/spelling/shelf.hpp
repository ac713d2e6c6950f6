#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>
#include <string_view>
#include <vector>

#include "spelling/slip_cost.hpp"

namespace hearken::spelling {

/// A hash of a word or sound key: the sum of its letters, each times a weight for its place.
using Key = std::uint64_t;

/// What a letter adds to a key. A sound key may be twice as long as its word.
inline Key share_of_key(char letter, std::size_t place) {
  static constexpr auto weights = [] {
    std::array<Key, 2 * longest_word> table{};
    Key weight = 1;
    for (Key& each : table) each = weight *= 0x9e3779b97f4a7c15U;
    return table;
  }();
  return (static_cast<unsigned char>(letter) + 1U) * weights[place];
}

inline Key key_of(std::string_view text) {
  Key key = 0;
  for (std::size_t at = 0; at < text.size(); ++at) key += share_of_key(text[at], at);
  return key;
}

/// Gives the key of the text with each one letter gone. Each differs from the last in a single place.
template <typename Use>
void with_each_letter_gone(std::string_view text, Use use) {
  if (text.empty()) return;
  Key key = key_of(text.substr(1));
  use(key);
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    key += share_of_key(text[at], at) - share_of_key(text[at + 1], at);
    if (text[at] != text[at + 1]) use(key);
  }
}

/// Ids filed under keys, at little over four bytes each. Only part of a key is kept, so once in thousands of
/// look-ups an id turns up under a key that is not its own.
class Shelf {
 public:
  using Id = std::uint32_t;

  Shelf() = default;
  /// Files each id below `ids` under the keys that `keys_of(id, use)` gives to `use`: about `keys` in all.
  template <typename KeysOf>
  Shelf(Id ids, std::size_t keys, KeysOf keys_of)
      : id_mask_{std::bit_ceil(ids) - 1},
        starts_(std::max(std::min(keys, cheap_buckets), keys / most_keys_a_bucket) + 2) {
    for (Id id = 0; id < ids; ++id) keys_of(id, [&](Key key) { ++starts_[bucket_of(key)]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (Id id = 0; id < ids; ++id)
      keys_of(id, [&](Key key) { entries_[--starts_[bucket_of(key)]] = mark_of(key) | id; });
  }

  /// Forgets each key that has more than this many ids.
  void drop_keys_past(std::size_t most);

  /// Calls `visit(id, is_filed)` for the ids filed under the key, and for the few others in their bucket.
  template <typename Visit>
  void visit(Key key, Visit visit) const {
    const std::uint32_t mark = mark_of(key);
    const std::uint32_t id_mask = id_mask_;
    const std::size_t bucket = bucket_of(key);
    for (const std::uint32_t entry :
         std::span{entries_.data() + starts_[bucket], entries_.data() + starts_[bucket + 1]})
      visit(entry & id_mask, (entry ^ mark) <= id_mask);
  }

 private:
  // A small shelf spends memory on short buckets, and a large one fills a cache line with each.
  static constexpr std::size_t cheap_buckets = 16'384;
  static constexpr std::size_t most_keys_a_bucket = 16;

  std::size_t bucket_of(Key key) const {
    return static_cast<std::size_t>(((key >> 32U) * (starts_.size() - 1)) >> 32U);
  }
  std::uint32_t mark_of(Key key) const { return static_cast<std::uint32_t>(key) & ~id_mask_; }

  std::uint32_t id_mask_ = 0;
  std::vector<std::uint32_t> starts_;   ///< Where each bucket begins in `entries_`, and where the last ends.
  std::vector<std::uint32_t> entries_;  ///< An id, and in the bits that it leaves free a mark of its key.
};

}  // namespace hearken::spelling
