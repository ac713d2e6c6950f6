#include "regress/outcome.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "regress/story.hpp"
#include "shared/json_text.hpp"

namespace hearken::tools::regress {
namespace {

using Json = nlohmann::json;

constexpr std::size_t options_that_count = 3;

using List = std::vector<Json>;

List list_in(const Json& value) { return value.is_array() ? value.get<List>() : List{}; }

bool matches(const Json& wanted, const Json& actual) {
  for (const auto& [field, value] : wanted.items()) {
    if (!field_matches(field, value, actual.value(field, Json{}))) return false;
  }
  return true;
}

}  // namespace

bool field_matches(const std::string& field, const Json& wanted, const Json& actual) {
  if (is_story_field(field)) return story_matches(field, wanted, actual);
  if (wanted.is_null()) return actual.is_string() ? actual.get<std::string>().empty() : actual.empty();
  if (!wanted.is_array() || !(actual.is_array() || actual.is_null())) return wanted == actual;
  if (field != "options") return std::ranges::is_permutation(list_in(wanted), list_in(actual));
  return std::ranges::equal(list_in(wanted), list_in(actual), matches);
}

Outcome judge(const Json& expect, const Json& result) {
  List alternatives = expect.is_array() ? list_in(expect) : List(1, expect);
  for (Json& alternative : alternatives) {
    if (!tells_story(alternative)) alternative.emplace("kind", "command");
  }
  const auto is_expected = [&](const Json& actual) {
    return std::ranges::any_of(alternatives, [&](const Json& wanted) { return matches(wanted, actual); });
  };
  if (is_expected(result)) return Outcome::right;
  const bool was_told_otherwise = tells_story(result) && std::ranges::any_of(alternatives, tells_story);
  if (result.at("kind") == "command" || was_told_otherwise) return Outcome::wrong;

  Json options = result.value("options", Json::array());
  for (std::size_t at = 0; at < std::min(options.size(), options_that_count); ++at) {
    options[at]["kind"] = "command";
    if (is_expected(options[at])) return Outcome::asked;
  }
  return Outcome::missed;
}

std::string gist_of(const Json& result) {
  std::vector<std::string> fields;
  for (const char* field :
       {"kind", "question", "error", "to", "act", "action", "actor", "noun", "second", "direction", "place",
        "exit", "text", "number", "counts", "slots", "completions"}) {
    if (!result.contains(field) || (field == std::string_view{"kind"} && result[field] == "command"))
      continue;
    fields.push_back(fmt::format(R"("{}": {})", field, spaced(result[field])));
  }
  for (const char* field : {"reply", "effects", "news", "hint"}) {
    if (result.contains(field))
      fields.push_back(fmt::format(R"("{}": {})", field, spaced(story_as_written(field, {}, result[field]))));
  }
  if (result.contains("options")) {
    std::vector<std::string> options;
    std::ranges::transform(result["options"], std::back_inserter(options), gist_of);
    fields.push_back(fmt::format(R"("options": [{}])", fmt::join(options, ", ")));
  }
  return fmt::format("{{{}}}", fmt::join(fields, ", "));
}

}  // namespace hearken::tools::regress
