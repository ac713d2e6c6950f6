#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace hearken::protocol {

using Json = nlohmann::ordered_json;

/// Empty fields are left out.
template <typename Value>
void put(Json& object, const char* key, const Value& value) {
  if (!value.empty()) object[key] = value;
}

/// Adds a value that is JSON text already, unless that is empty, to the text of an object with members.
inline void append_member(std::string& object, std::string_view key, const std::string& value) {
  if (!value.empty()) object.insert(object.size() - 1, ",\"" + std::string{key} + "\":" + value);
}

}  // namespace hearken::protocol
