#pragma once

#include <vector>

#include "dialogue/turn.hpp"
#include "dialogue/utterance.hpp"

// A turn looks only at the rules that its line and the player's past could call up. The index does no more
// than narrow the search: each rule that it finds is still tested in full.
namespace hearken::dialogue::detail {

/// Fills in each character's indexes and listings, once the whole script has been read.
void index_rules(Content& content);

struct FoundRule {
  const Rule* rule;
  bool in_state;
};
/// The present state's rules, then those of every state, each in the order written.
using FoundRules = std::vector<FoundRule>;

/// Those that may fit the line and apply.
FoundRules rules_for(const Turn& turn, const Utterance& line);
/// Those filed under one cue that may apply.
FoundRules rules_under(const Turn& turn, Cue::Kind kind, std::string_view name = {});

}  // namespace hearken::dialogue::detail
