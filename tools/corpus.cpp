#include "corpus.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "hearken/limits.hpp"
#include "hearken/load_error.hpp"
#include "hearken/speller.hpp"

namespace hearken::tools {
namespace {

using Json = nlohmann::json;
using Names = std::vector<std::string>;

constexpr int format_version = 1;

void require(bool holds, const std::string& place, const std::string& cause) {
  if (!holds) throw LoadError{"", place, cause};
}

void allow_keys(const Json& object, const std::string& place, const Names& keys) {
  require(object.is_object(), place, fmt::format("expected an object, found {}", object.type_name()));
  for (const auto& [key, value] : object.items()) {
    if (std::ranges::find(keys, key) != keys.end()) continue;
    const std::vector<Suggestion> near = Speller{keys}.check(key).suggestions;
    const std::string hint = near.empty() ? "" : fmt::format(R"(; did you mean "{}"?)", near.front().text);
    throw LoadError{"", place, fmt::format(R"(unknown key "{}"{})", key, hint)};
  }
}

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
  if (expect.is_array()) {
    for (std::size_t at = 0; at < expect.size(); ++at)
      check_fields(expect[at], fmt::format("{}expect[{}]", prefix, at));
  } else if (!expect.is_null()) {
    check_fields(expect, prefix + "expect");
  }
  return {std::move(step), std::move(expect)};
}

Json parse_line(std::string_view line) {
  constexpr JsonLimits limits;
  require(line.size() <= limits.bytes, "", fmt::format("larger than the limit of {} bytes", limits.bytes));
  std::vector<std::set<std::string>> keys;
  const auto inspect = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (std::cmp_greater(depth, limits.depth))
      throw LoadError{"", "", fmt::format("nested deeper than the limit of {} levels", limits.depth)};
    if (event == Json::parse_event_t::object_start) keys.emplace_back();
    if (event == Json::parse_event_t::object_end) keys.pop_back();
    if (event == Json::parse_event_t::key && !keys.back().insert(parsed.get<std::string>()).second) {
      throw LoadError{"", parsed.get<std::string>(), "this key is given twice"};
    }
    return true;
  };
  try {
    return Json::parse(line, inspect);
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    const std::size_t column = what.find("column ");
    const std::size_t begin = column != std::string_view::npos ? column : what.find("] ") + 2;
    throw LoadError{"", "", std::string{what.substr(begin, what.find("; last read") - begin)}};
  }
}

}  // namespace

Case read_case(std::string_view line) {
  Json object = parse_line(line);
  const Names own_keys{"id", "tags", "note", "scene", "steps", "version"};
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
  read.scene = object.value("scene", Json{});

  if (object.contains("steps")) {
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

}  // namespace hearken::tools
