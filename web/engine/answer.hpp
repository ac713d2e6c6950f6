#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace web {

using Json = nlohmann::ordered_json;

/// What a function gives engine.ts: JSON text, which lasts until the next call.
inline const char* answer(const Json& value) {
  static std::string text;
  text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  return text.c_str();
}

}  // namespace web
