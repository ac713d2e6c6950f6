#pragma once

#include <vector>

#include "match/noun_phrase.hpp"

namespace hearken::match {

/// A noun phrase found among other words.
struct Mention {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<Thing> things;  ///< Those that it fits best.
  bool is_pronoun = false;
};

/// The first few, from the left, each as long as it can be without a preposition.
std::vector<Mention> mentions_in(const Context& context, TokenSpan tokens);

}  // namespace hearken::match
