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

/// What can be said now: topics, then labelled rules, then yes and no.
std::vector<Pick> open_picks(const Turn& turn);
std::string label_of(const Turn& turn, const Pick& pick);

/// The numbered choice that a line is, by its number or its label.
std::optional<Pick> picked(const Turn& turn, std::string_view line);
bool is_number(std::string_view line);

}  // namespace hearken::dialogue::detail
