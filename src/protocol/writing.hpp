#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "json/writing.hpp"

namespace hearken::protocol {

using Json = nlohmann::ordered_json;
using json::put;

/// Adds a value that is JSON text already, unless that is empty, to the text of an object with members.
inline void append_member(std::string& object, std::string_view key, const std::string& value) {
  if (!value.empty()) object.insert(object.size() - 1, ",\"" + std::string{key} + "\":" + value);
}

}  // namespace hearken::protocol
