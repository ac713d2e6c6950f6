#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dialogue/turn.hpp"
#include "dialogue/utterance.hpp"

namespace hearken::dialogue::detail {

/// The rule that fits a line most closely, or null.
const Rule* best_rule(const Turn& turn, const Utterance& line);
const Rule* labelled_rule(const Turn& turn, std::string_view label);

/// The choice that a rule is listed as, if it is.
std::optional<Pick> pick_of(const Rule& rule);
Listing listing_of(const Content& content, const Pick& pick);

using Listings = std::vector<const Listing*>;

/// What can be said now: topics, then labelled rules, then yes and no.
Listings open_picks(const Turn& turn);
/// As this player sees it.
std::string label_of(const Turn& turn, const Listing& listing);

/// The numbered choice that a line is, by its number or its label.
std::optional<Listing> picked(const Turn& turn, std::string_view line);
bool is_number(std::string_view line);

}  // namespace hearken::dialogue::detail
