#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace hearken::english {

/// What WordNet says of a folded word. A compound is written without its spaces.
class Meanings {
 public:
  explicit Meanings(std::string_view word);

  bool can_be_noun() const;
  bool can_be_verb() const;
  bool can_be_adjective() const;
  /// CLEAN is more often an adjective than a verb, and LIGHT is not.
  bool is_mostly_adjective() const;
  /// Whether it can name something that one could point at.
  bool is_physical() const { return !senses_.empty(); }
  bool is_opposite_of(std::string_view word) const;

  /// How far this word is from being another name for that one: 0 for COUCH and SOFA, and more for each
  /// step from a kind to its class, as from PEAR to FRUIT. Unset if it is no name for it.
  std::optional<int> distance_to(const Meanings& name) const;

 private:
  unsigned classes_ = 0;
  std::string_view senses_;
  std::string_view opposites_;
};

}  // namespace hearken::english
