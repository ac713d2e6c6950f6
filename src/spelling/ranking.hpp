#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "spelling/slip_cost.hpp"
#include "spelling/word_index.hpp"

namespace hearken::spelling {

/// More than any two words can cost.
inline constexpr int no_limit = 100'000;

struct Candidate {
  std::string_view word{};
  std::string_view second_word{};  ///< Of a split.
  int cost = 0;
};

/// The slip cost, with what the two words say as wholes: how they begin, end and sound.
/// Past `limit` it may return any higher number.
int word_cost(const Sounded& typed, const Sounded& meant, const Slips& slips, int limit);

/// The cheapest word or pair of words that may have been meant, and its near rivals, in order of cost.
std::vector<Candidate> ranked_candidates(std::string_view typed, const WordIndex& index,
                                         const Keyboard& keyboard);

}  // namespace hearken::spelling
