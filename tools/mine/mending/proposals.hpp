#pragma once

#include <string>
#include <vector>

#include "hearken/lexicon.hpp"
#include "mine/findings.hpp"
#include "mine/mine.hpp"

namespace hearken::tools::mine {

struct Proposals {
  std::string layer;
  std::string cases;
  std::size_t entries = 0;  ///< In the layer.
  std::size_t case_count = 0;
  std::size_t known_failures = 0;  ///< Cases that the layer does not make right.
};

/// Turns corrections into a corpus, and a layer of which each entry has been seen to mend one of them
/// and to spoil no command that worked.
/// It revises their doubts in the light of what the lexicon knows, and fills in their `proposal`.
Proposals propose(std::vector<Correction>& corrections, const Record& record, const Lexicon& lexicon,
                  const MineOptions& options);

}  // namespace hearken::tools::mine
