#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "json/node.hpp"

namespace hearken::lexicon {

/// What one layer may expand to, since a few bytes of notation or pattern can stand for megabytes. The unit
/// is a word of an expanded line or phrase, or an instruction of a compiled pattern.
class Allowance {
 public:
  /// Throws LoadError, at the node, once too much is spent.
  void spend(std::size_t units, const json::Node& place) {
    spent_ += units;
    if (spent_ > most) place.fail("the layer expands past the limit of " + std::to_string(most) + " words");
  }

  std::size_t spent() const { return spent_; }

  /// A long word counts as several.
  static std::size_t cost_of(std::string_view word) { return 1 + word.size() / 32; }

 private:
  static constexpr std::size_t most = 500'000;

  std::size_t spent_ = 0;
};

}  // namespace hearken::lexicon
