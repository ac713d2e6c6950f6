#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "json/node.hpp"

// What a case may expect of dialogue and hints: a "reply", "effects", a "hint" and their like.
namespace hearken::tools::regress {

bool is_story_field(std::string_view field);
/// Whether an expectation or a result has any such field.
bool tells_story(const nlohmann::json& fields);

/// Throws LoadError for a key that the field never has.
void check_story_field(const std::string& field, const json::Node& wanted);

/// Objects compare by the keys wanted, and prose matches any part of itself.
bool story_matches(const std::string& field, const nlohmann::json& wanted, const nlohmann::json& actual);

/// What came, in the form that `wanted` has, and keeping whatever of it still matches.
nlohmann::json story_as_written(const std::string& field, const nlohmann::json& wanted,
                                const nlohmann::json& actual);

}  // namespace hearken::tools::regress
