#pragma once

#include "hearken/hints/adviser.hpp"
#include "hints/planner.hpp"

namespace hearken::hints::detail {

using Fields = std::map<std::string, std::string>;

std::string word(const Content& content, std::string_view id, const Fields& fields = {});

/// Every rung for a step, gentlest first. They name only what the player has seen.
std::vector<Hint> ladder(const Content& content, Survey& survey, const Step& step);

}  // namespace hearken::hints::detail
