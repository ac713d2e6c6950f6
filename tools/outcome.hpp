#pragma once

#include <array>
#include <nlohmann/json_fwd.hpp>
#include <string_view>

namespace hearken::tools {

enum class Outcome { right, asked, missed, wrong };

inline constexpr std::array<std::string_view, 4> outcome_names{"right", "asked", "missed", "wrong"};

/// How a result compares with a step's "expect": an object of the fields that matter, or a list of such.
Outcome judge(const nlohmann::json& expect, const nlohmann::json& result);

}  // namespace hearken::tools
