#pragma once

#include <string>
#include <vector>

#include "match/context.hpp"

namespace hearken::match {

/// Somewhere to go.
struct Way {
  std::string direction;  ///< Empty if it is not known.
  std::string place;      ///< Empty for an exit, or BACK.
};

struct Ways {
  std::vector<Way> best;  ///< Several, if the player must say which.
  int score = 0;
};

/// The exits that the words name.
Ways exits_named(const Context& context, TokenSpan words);
/// The places that the words name; failing those, exits or BACK.
Ways places_named(const Context& context, TokenSpan words);

}  // namespace hearken::match
