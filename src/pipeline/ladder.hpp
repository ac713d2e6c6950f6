#pragma once

#include <span>
#include <vector>

#include "match/reading.hpp"
#include "pipeline/account.hpp"
#include "pipeline/candidate.hpp"

namespace hearken::pipeline {

/// A version of the line that has a reading.
struct Found {
  Candidate candidate;
  match::Reading reading;
  Account account;

  TokenSpan words_of(const match::Binding& binding) const { return text::part_of(candidate.tokens, binding); }
};

struct Climb {
  /// The best reading, then any with another meaning that came too close to choose between.
  std::vector<Found> found;
  /// Every version that was tried, if none had a reading.
  Candidates tried;
  /// The first reading that was refused for a description at odds with the scene.
  std::optional<Found> at_odds;
};

/// Tries the line as typed, then after each stage, until one gives a reading to act on. With `answers`, it is
/// read against those lines in place of the lexicon's.
Climb climb(const Context& context, Tokens tokens, std::span<const lexicon::Line> answers = {});

}  // namespace hearken::pipeline
