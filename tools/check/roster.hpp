#pragma once

#include <optional>
#include <set>
#include <string>

#include "hearken/review.hpp"
#include "json/node.hpp"

namespace hearken::tools {

/// The ids that a game's files define, for checking those that other files mention.
class Roster {
 public:
  explicit Roster(Lexicon lexicon) : lexicon_{std::move(lexicon)} {}

  /// Takes the ids of a scene that has loaded.
  void add_scene(const json::Node& scene);
  void add_thing(const std::string& id);
  void add_place(const std::string& id) { places_.insert(id); }

  /// A file could not be read, so what seems unknown may be in it.
  void doubt_things() { doubts_things_ = true; }
  void doubt_lexicon() { doubts_lexicon_ = true; }

  /// Whether there is anything to check things against.
  bool has_things() const { return !things_.empty() && !doubts_things_; }

  std::optional<Audit::Finding> fault_in(const Review::Mention& mention) const;

 private:
  bool is_direction(const std::string& name) const;

  Lexicon lexicon_;
  std::set<std::string> things_;
  std::set<std::string> places_;
  bool doubts_things_ = false;
  bool doubts_lexicon_ = false;
};

}  // namespace hearken::tools
