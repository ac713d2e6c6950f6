#pragma once

#include <array>
#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "hearken/result.hpp"
#include "json/node.hpp"

// The JSON that results and saved state have in common.
namespace hearken::session {

inline constexpr std::array<std::string_view, 4> question_names{"which", "missing", "confirm", "talk_or_do"};

/// Adds the command's fields to an object, leaving out those that are empty.
void write_command(nlohmann::ordered_json& object, const Command& command);

/// It allows a "label" among the fields, as an option has. Throws LoadError.
Command read_command(const json::Node& node);

}  // namespace hearken::session
