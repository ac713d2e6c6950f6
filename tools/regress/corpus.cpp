#include "regress/corpus.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hearken/load_error.hpp"
#include "regress/strict_json.hpp"

namespace hearken::tools::regress {
namespace {

using Json = nlohmann::json;
using Names = std::vector<std::string>;

constexpr int format_version = 1;

Names step_keys() {
  return {"expect", "note",  "session", "world",   "reset", "settings", "scene",    "put", "remove",
          "at",     "state", "mention", "talk_to", "input", "next",     "complete", "ask", "save"};
}

/// A misspelt field that is expected to be null would pass for ever.
void check_fields(const Json& wanted, const std::string& place) {
  static const Names fields{"kind",     "action",     "verb",       "actor",       "noun",
                            "second",   "direction",  "place",      "text",        "number",
                            "topics",   "slots",      "fallback",   "understood",  "question",
                            "options",  "label",      "error",      "to",          "manner",
                            "act",      "acts",       "tone",       "strength",    "polite",
                            "keywords", "order_text", "message",    "message_id",  "message_arguments",
                            "repairs",  "more",       "talking_to", "completions", "state"};
  allow_keys(wanted, place, fields);
  const Json options = wanted.value("options", Json{});
  require(options.is_null() || options.is_array(), place + ".options", "expected a list");
  for (std::size_t at = 0; at < options.size(); ++at)
    check_fields(options[at], fmt::format("{}.options[{}]", place, at));
}

Case::Step read_step(Json step, const std::string& prefix) {
  Json expect = step.value("expect", Json{});
  step.erase("expect");
  step.erase("note");
  const auto check = [](const Json& wanted, const std::string& place) {
    check_fields(wanted, place);
    require(!wanted.empty(), place, "expected at least one field");
  };
  if (expect.is_array() && !expect.empty()) {
    for (std::size_t at = 0; at < expect.size(); ++at)
      check(expect[at], fmt::format("{}expect[{}]", prefix, at));
  } else if (!expect.is_null()) {
    check(expect, prefix + "expect");
  }
  return {std::move(step), std::move(expect)};
}

}  // namespace

Case read_case(std::string_view line) {
  Json object = parse_strictly(line);
  const Names own_keys{"$schema", "id", "tags", "note", "scene", "steps", "version", "known_failure"};
  Names keys = object.contains("steps") ? Names{} : step_keys();
  keys.insert(keys.end(), own_keys.begin(), own_keys.end());
  allow_keys(object, "", keys);
  require(object.value("version", Json(1)) == format_version, "version",
          fmt::format("this Hearken reads version {}", format_version));

  Case read;
  const Json id = object.value("id", Json(""));
  read.id = id.is_string() ? id.get<std::string>() : id.dump();
  const Json tags = object.value("tags", Json::array());
  require(tags.is_array() && std::ranges::all_of(tags, &Json::is_string), "tags",
          "expected a list of strings");
  read.tags = tags.get<Names>();
  std::ranges::sort(read.tags);
  read.tags.erase(std::ranges::unique(read.tags).begin(), read.tags.end());
  read.scene = object.value("scene", Json{});
  require(read.scene.is_null() || read.scene.is_string() || read.scene.is_object(), "scene",
          "expected a scene, or the path of one");
  const Json mark = object.value("known_failure", Json(false));
  require(mark.is_boolean() || mark.is_string(), "known_failure", "expected a reason, or true");
  read.is_known_failure = mark != false;

  read.has_step_list = object.contains("steps");
  if (read.has_step_list) {
    require(object["steps"].is_array() && !object["steps"].empty(), "steps", "expected a list of steps");
    for (const Json& step : object["steps"]) {
      const std::string place = fmt::format("steps[{}]", read.steps.size());
      allow_keys(step, place, step_keys());
      read.steps.push_back(read_step(step, place + '.'));
    }
  } else {
    for (const std::string& key : own_keys) object.erase(key);
    read.steps.push_back(read_step(std::move(object), ""));
  }
  require(!read.steps.back().expect.empty(), "", R"(the last step needs an "expect")");
  return read;
}

Json scene_given_by(std::string_view line) {
  // Most lines give none, and need not be parsed. A key could be spelt with escapes.
  const bool has_the_key = line.find(R"("scene")") != std::string_view::npos;
  if (!has_the_key && line.find(R"(\u00)") == std::string_view::npos) return nullptr;
  try {
    const Json object = parse_strictly(line);
    return object.is_object() ? object.value("scene", Json{}) : Json{};
  } catch (const LoadError&) {
    return has_the_key ? Json(false) : Json{};
  }
}

}  // namespace hearken::tools::regress
