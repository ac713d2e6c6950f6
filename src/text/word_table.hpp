#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "text/word_map.hpp"

namespace hearken::text {

/// Values by word, for a table that is filled once and searched at every turn. A search takes a quarter of
/// the time that it does in a WordMap. Values stay where they are made.
template <typename Value>
class WordTable {
 public:
  /// Null if there is none.
  const Value* find(std::string_view word) const {
    const WordKey key{word};
    if (!key.is_whole()) return find_long(word);
    const Entry* entry = slots_[place_for(key)].get();
    return entry != nullptr ? &entry->value : nullptr;
  }

  /// Adds the word if it is new.
  Value& operator[](std::string_view word) {
    const WordKey key{word};
    if (!key.is_whole()) return long_words_[std::string{word}];
    if (size_ > slots_.size() / 2) grow();
    std::unique_ptr<Entry>& slot = slots_[place_for(key)];
    if (!slot) {
      slot = std::make_unique<Entry>(key);
      ++size_;
    }
    return slot->value;
  }

 private:
  struct Entry {
    explicit Entry(const WordKey& its_key) : key{its_key} {}

    WordKey key;
    Value value;
  };
  using Slots = std::vector<std::unique_ptr<Entry>>;

  /// Out of line, so that the usual search needs no stack frame.
  [[gnu::noinline]] const Value* find_long(std::string_view word) const { return lookup(long_words_, word); }

  /// The word's slot, or else the empty one where it belongs.
  std::size_t place_for(const WordKey& key) const {
    const std::size_t mask = slots_.size() - 1;
    for (auto at = static_cast<std::size_t>(key.hash());; ++at) {
      const Entry* entry = slots_[at & mask].get();
      if (entry == nullptr || entry->key == key) return at & mask;
    }
  }

  void grow() {
    Slots old{slots_.size() * 4};
    old.swap(slots_);
    for (std::unique_ptr<Entry>& entry : old) {
      if (entry) slots_[place_for(entry->key)].swap(entry);
    }
  }

  Slots slots_{std::size_t{32}};  ///< A power of two of them.
  std::size_t size_ = 0;
  WordMap<Value> long_words_;
};

}  // namespace hearken::text
