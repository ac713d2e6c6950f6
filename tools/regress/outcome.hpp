#pragma once

#include <array>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace hearken::tools::regress {

/// From the best to the worst.
enum class Outcome { right, asked, missed, wrong };

inline constexpr std::array<std::string_view, 4> outcome_names{"right", "asked", "missed", "wrong"};

inline std::string_view name_of(Outcome outcome) {
  return outcome_names.at(static_cast<std::size_t>(outcome));
}

/// Whether one field of a result is as an "expect" wants it. An absent field is null.
bool field_matches(const std::string& field, const nlohmann::json& wanted, const nlohmann::json& actual);

/// How a result compares with a step's "expect": an object of the fields that matter, or a list of such.
Outcome judge(const nlohmann::json& expect, const nlohmann::json& result);

/// An "expect" that holds what a result means, and none of its wording, as JSON.
std::string gist_of(const nlohmann::json& result);

}  // namespace hearken::tools::regress
