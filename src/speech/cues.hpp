#pragma once

#include <set>
#include <vector>

#include "speech/utterance.hpp"

namespace hearken::speech {

/// What the words and patterns of an utterance add up to.
struct Evidence {
  std::set<lexicon::Act> acts;
  double kindness = 0;
  double hostility = 0;
  double scorn = 0;  ///< The part of the hostility that is not a threat.
  double politeness = 0;
  std::vector<bool> idioms;  ///< For each clause, whether it only looks like an order.
};

Evidence weigh_cues(const Utterance& utterance, const lexicon::SpeechRules& rules);

}  // namespace hearken::speech
