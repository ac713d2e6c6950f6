#include "shared/json_text.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include "json/slips.hpp"

namespace hearken::tools {
namespace {

std::size_t start_of_next(std::string_view text, std::size_t at) {
  at = json::skip_blanks(text, at);
  return text[at] == ',' || text[at] == ':' ? json::skip_blanks(text, at + 1) : at;
}

std::size_t end_of_value(std::string_view text, std::size_t at) {
  if (text[at] == '"') {
    for (++at; text[at] != '"';) at += text[at] == '\\' ? 2 : 1;
    return at + 1;
  }
  if (text[at] != '{' && text[at] != '[') return text.find_first_of(" \t\r\n,]}/", at);
  const std::vector<JsonPart> parts = parts_of(text, at);
  return start_of_next(text, parts.empty() ? at + 1 : parts.back().end) + 1;
}

}  // namespace

std::size_t start_of_json(std::string_view text) { return json::skip_blanks(text, 0); }

std::vector<JsonPart> parts_of(std::string_view text, std::size_t open) {
  std::vector<JsonPart> parts;
  for (std::size_t at = start_of_next(text, open + 1); text[at] != '}' && text[at] != ']';) {
    JsonPart& part = parts.emplace_back(JsonPart{{}, at, at, end_of_value(text, at)});
    if (text[open] == '{') {
      part.key = nlohmann::json::parse(text.substr(at, part.end - at)).get<std::string>();
      part.value = start_of_next(text, part.end);
      part.end = end_of_value(text, part.value);
    }
    at = start_of_next(text, part.end);
  }
  return parts;
}

std::string spaced(const nlohmann::json& value) {
  if (!value.is_structured()) return value.dump();
  std::vector<std::string> parts;
  parts.reserve(value.size());
  for (const auto& [key, part] : value.items())
    parts.push_back((value.is_object() ? nlohmann::json(key).dump() + ": " : "") + spaced(part));
  return value.is_object() ? fmt::format("{{{}}}", fmt::join(parts, ", "))
                           : fmt::format("[{}]", fmt::join(parts, ", "));
}

}  // namespace hearken::tools
