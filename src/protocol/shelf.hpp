#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hearken/dialogue/script.hpp"
#include "hearken/hints/book.hpp"
#include "hearken/speller.hpp"
#include "json/budget.hpp"
#include "json/node.hpp"
#include "protocol/ledger.hpp"

namespace hearken::protocol {

/// The names that a script has, and those that it takes from its game.
struct ScriptNames {
  std::vector<std::string> conditions;
  std::vector<std::string> effects;
  std::vector<std::string> fields;
  /// The rest are in alphabetical order.
  std::vector<std::string> characters;
  std::vector<std::string> factions;
  std::vector<std::string> quests;
};

/// A script for a host that has no callbacks.
struct LoadedScript {
  dialogue::Script script;
  ScriptNames names;
};

/// `declared` has the game's "conditions", "effects" and "fields", besides any that the files declare.
/// Throws LoadError.
LoadedScript load_script(std::span<const json::Node> files, const std::optional<json::Node>& declared);

/// What a session, a world or the server has been given. Each part may be null.
struct Shelf {
  std::shared_ptr<const LoadedScript> script{};
  std::shared_ptr<const hints::Book> book{};
  std::shared_ptr<const Speller> speller{};

  bool empty() const { return !script && !book && !speller; }
  /// Takes each part that the other has, in place of its own.
  void take(const Shelf& other);
};

/// Loads a request's "script", "book" and "dictionary". Throws LoadError.
Shelf read_shelf(const json::Node& request, json::Budget& budget, Ledger& ledger);

}  // namespace hearken::protocol
