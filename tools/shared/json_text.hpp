#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

// Finds the parts of JSON as it is written, so that one can be changed and every other byte kept.
namespace hearken::tools {

/// A member of an object, or an item of a list, by its offsets.
struct JsonPart {
  std::string key;
  std::size_t begin = 0;  ///< Of the key, if it has one.
  std::size_t value = 0;
  std::size_t end = 0;
};

/// Where the outermost value opens, after any comments.
std::size_t start_of_json(std::string_view text);

/// The parts of the object or list that opens at `open`. The text must be valid JSON, but for comments.
std::vector<JsonPart> parts_of(std::string_view text, std::size_t open);

/// One line of JSON as people write it, with a space after each comma and colon.
std::string spaced(const nlohmann::json& value);

}  // namespace hearken::tools
