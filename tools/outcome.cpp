#include "outcome.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace hearken::tools {
namespace {

using Json = nlohmann::json;

constexpr std::size_t options_that_count = 3;

Json sorted(Json list) {
  if (list.is_null()) return Json::array();
  if (list.is_array()) std::sort(list.begin(), list.end());
  return list;
}

bool matches(const Json& wanted, const Json& actual);

bool field_matches(const std::string& field, const Json& wanted, const Json& actual) {
  if (wanted.is_null()) return actual.is_null() || actual == Json::array() || actual == Json::string_t{};
  if (!wanted.is_array()) return wanted == actual;
  if (field != "options") return sorted(wanted) == sorted(actual);
  return std::equal(wanted.begin(), wanted.end(), actual.begin(), actual.end(), matches);
}

bool matches(const Json& wanted, const Json& actual) {
  for (const auto& [field, value] : wanted.items()) {
    if (!field_matches(field, value, actual.value(field, Json{}))) return false;
  }
  return true;
}

}  // namespace

Outcome judge(const Json& expect, const Json& result) {
  Json alternatives = expect.is_array() ? expect : Json::array({expect});
  for (Json& alternative : alternatives) alternative.emplace("kind", "command");
  const auto is_expected = [&](const Json& actual) {
    return std::any_of(alternatives.begin(), alternatives.end(),
                       [&](const Json& wanted) { return matches(wanted, actual); });
  };
  if (is_expected(result)) return Outcome::right;
  if (result.at("kind") == "command") return Outcome::wrong;

  Json options = result.value("options", Json::array());
  for (std::size_t at = 0; at < std::min(options.size(), options_that_count); ++at) {
    options[at]["kind"] = "command";
    if (is_expected(options[at])) return Outcome::asked;
  }
  return Outcome::missed;
}

}  // namespace hearken::tools
