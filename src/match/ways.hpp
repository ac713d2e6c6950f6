#pragma once

#include <string>
#include <vector>

#include "match/context.hpp"

namespace hearken::match {

/// Somewhere to go.
struct Way {
  std::string direction;  ///< Empty if it is not known.
  std::string place;      ///< Empty for an exit, or BACK.
  std::string exit{};     ///< The exit's id, if it has one.

  bool is_known() const { return !direction.empty() || !exit.empty(); }
  /// What tells it from other ways, in a question.
  const std::string& key() const { return !place.empty() ? place : direction.empty() ? exit : direction; }
};

struct Ways {
  std::vector<Way> best;  ///< Several, if the player must say which.
  int score = 0;
};

Way way_through(const Exit& exit);
Way way_to(const Context& context, const Place& place);

/// Its direction, or else its first name.
std::string exit_label(const Exit& exit);

/// The exits that the words name.
Ways exits_named(const Context& context, TokenSpan words);
/// The places that the words name; failing those, exits or BACK.
Ways places_named(const Context& context, TokenSpan words);

}  // namespace hearken::match
