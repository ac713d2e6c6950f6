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
  int remoteness = 0;  ///< How far the words are from any name of its own.
};

/// Every thing that all of the words name or describe: those in scope if there are any, else those that
/// are obscured, else those away.
std::vector<Named> things_named(const Context& context, TokenSpan words);

/// Whether each word is one of the thing's own, or a state that it is in.
bool is_described_by(const Context& context, const Thing& thing, TokenSpan words);

/// What is in scope and has the head word of this thing's label as a name, itself included.
std::vector<Named> namesakes_of(const Context& context, const Thing& thing);

inline bool is_stack(const Thing& thing) { return thing.record->entity.count != 1; }

/// Keeps those with the highest score, and among them those that needed the fewest derived words.
void keep_best_named(std::vector<Named>& things);

}  // namespace hearken::match
