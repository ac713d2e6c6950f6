#pragma once

#include <vector>

#include "match/context.hpp"

namespace hearken::match {

/// A thing that some words fit, and how well.
struct Named {
  Thing thing;
  int score = 0;
  int derived = 0;  ///< How many words fitted only as a derived plural or singular.
  bool plural = false;
  bool whole_label = false;
};

/// Every thing that all of the words name or describe: those in scope if there are any, else those that
/// are obscured, else those away.
std::vector<Named> things_named(const Context& context, TokenSpan words);

/// Keeps those with the highest score, and among them those that needed the fewest derived words.
void keep_best_named(std::vector<Named>& things);

}  // namespace hearken::match
