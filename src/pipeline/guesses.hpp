#pragma once

#include <string>
#include <vector>

#include "pipeline/candidate.hpp"

namespace hearken::pipeline {

/// A word that may have been meant.
struct Guess {
  std::string word;
  int cost = 0;
  Change::Kind kind = Change::Kind::slip;
};

/// Where a doubted word stands in its line.
struct Spot {
  bool is_verb = false;
  bool may_be_direction = false;  ///< Asked only of an English word.
  bool may_be_amount = false;     ///< A name follows.
  bool may_be_exception = false;  ///< ALL came before, too.
  std::size_t words_after = 0;
  std::string_view verb{};  ///< The line's verb, if it is spelt right.
};

/// The likeliest few corrections, drawn only from what could stand there in this scene.
std::vector<Guess> guesses_for(const Context& context, std::string_view typed, const Spot& spot);

}  // namespace hearken::pipeline
