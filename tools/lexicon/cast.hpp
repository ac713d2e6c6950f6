#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "prose/senses.hpp"
#include "scene_file.hpp"

namespace hearken::tools {

/// The things of one scene, as a reader of its prose would know them. Each goes by its place in the file.
class Cast {
 public:
  Cast(const prose::WordNet& wordnet, const SceneFile& file);

  /// The things that have this noun, in either number, as a name that the author gave.
  std::set<std::size_t> called(const std::string& noun) const;
  /// Whether it is a word of an exit or a place.
  bool is_way(const std::string& noun) const;
  const prose::Meaning& meaning(std::size_t thing) const { return meanings_.at(thing); }
  /// The things that are present, and for which WordNet has this noun as another word.
  std::vector<std::size_t> might_be_called(const std::string& noun) const;
  /// The same, for which it has this noun as a part.
  std::vector<std::size_t> might_have(const std::string& noun) const;
  /// The one thing present that a phrase fits best, by its noun and then its other words.
  std::optional<std::size_t> meant_by(const prose::Phrase& phrase) const;

 private:
  const prose::WordNet* wordnet_;
  std::map<std::string, std::set<std::size_t>> by_name_;
  std::set<std::string> ways_;
  std::vector<prose::Meaning> meanings_;
  std::vector<prose::Words> modifiers_;  ///< Of each label.
  std::vector<std::size_t> present_;
};

}  // namespace hearken::tools
