#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace hearken::json {

/// Empty fields are left out.
template <typename Value>
void put(nlohmann::ordered_json& object, const char* key, const Value& value) {
  if (!value.empty()) object[key] = value;
}

/// On one line. Bytes that are not UTF-8, which only a host can have supplied, are replaced.
inline std::string to_line(const nlohmann::ordered_json& value) {
  return value.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace hearken::json
