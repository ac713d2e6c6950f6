#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "json/node.hpp"
#include "lexicon/allowance.hpp"
#include "lexicon/grammar.hpp"
#include "lexicon/messages.hpp"
#include "lexicon/rewrite.hpp"
#include "lexicon/word_class.hpp"

namespace hearken::lexicon {

class SpeechRules;

template <typename Value>
using Table = std::map<std::string, Value, std::less<>>;

/// What a stack of layers says, merged but not yet indexed.
struct Definitions {
  int layers = 0;
  std::size_t bytes = 0;  ///< An estimate of its memory, once it is indexed.
  Table<Action> actions;
  std::array<std::vector<Phrase>, word_class_names.size()> classes;
  Table<std::vector<Phrase>> directions;
  std::set<std::string> local_directions;  ///< Those that count only where the scene has such an exit.
  Table<std::vector<Phrase>> states;       ///< By trait.
  /// By quality, such as colour: its values, each with the words that may stand for it.
  Table<std::vector<std::vector<std::string>>> qualities;
  std::vector<std::vector<std::string>> other_names;  ///< Each is words that players use for one another.
  Table<std::string> short_forms;                     ///< U for YOU.
  Table<std::int64_t> numbers;
  Table<std::int64_t> ordinals;
  std::vector<std::string> keyboard;
  std::vector<Rewrite> rewrites;
  Table<Template> messages;
  /// Null until a layer changes the built-in rules, which then cost nothing unless speech is analysed.
  std::shared_ptr<const SpeechRules> speech;
};

/// Word lists use the grammar notation too, without slots: "i want|need to". Both throw LoadError.
std::vector<Phrase> read_phrases(const json::Node& list, Allowance& allowance);
void add_phrases(std::vector<Phrase>& phrases, const json::Node& list, Allowance& allowance);

/// Merges one more layer in. Throws LoadError, and may then leave `definitions` half changed.
void add_layer(Definitions& definitions, const json::Node& layer);

}  // namespace hearken::lexicon
