#pragma once

#include <algorithm>
#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "text/word_key.hpp"

namespace hearken::text {

struct WordHash {
  using is_transparent = void;
  std::size_t operator()(std::string_view word) const { return hash_of(word); }
};

/// Containers that can be searched by a view, with no copy of the word.
template <typename Value>
using WordMap = std::unordered_map<std::string, Value, WordHash, std::equal_to<>>;
using WordSet = std::unordered_set<std::string, WordHash, std::equal_to<>>;

/// The value for a key, or null.
template <typename Map, typename Key>
auto* lookup(Map& map, const Key& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &found->second;
}

template <typename Range, typename Value>
bool contains(const Range& range, const Value& value) {
  for (const auto& each : range) {
    if constexpr (std::convertible_to<decltype(each), std::string_view>) {
      if (same(each, value)) return true;
    } else if (each == value) {
      return true;
    }
  }
  return false;
}

}  // namespace hearken::text
