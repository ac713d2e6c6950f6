#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "json/node.hpp"
#include "lexicon/grammar.hpp"
#include "lexicon/rewrite.hpp"
#include "lexicon/word_class.hpp"

namespace hearken::lexicon {

using Phrase = std::vector<std::string>;

template <typename Value>
using Table = std::map<std::string, Value, std::less<>>;

/// What a stack of layers says, merged but not yet indexed.
struct Definitions {
  int layers = 0;
  Table<Action> actions;
  std::array<std::vector<Phrase>, word_class_names.size()> classes;
  Table<std::vector<Phrase>> directions;
  Table<std::vector<Phrase>> states;  ///< By trait.
  Table<std::int64_t> numbers;
  Table<std::int64_t> ordinals;
  std::vector<std::string> keyboard;
  std::vector<Rewrite> rewrites;
  Table<std::string> messages;
};

/// Merges one more layer in. Throws LoadError, and may then leave `definitions` half changed.
void add_layer(Definitions& definitions, const json::Node& layer);

}  // namespace hearken::lexicon
