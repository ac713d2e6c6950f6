#include "regress/corpus.hpp"

#include <algorithm>

#include "hearken/load_error.hpp"
#include "json/document.hpp"

namespace hearken::tools::regress {
namespace {

using Json = nlohmann::json;
using Keys = std::vector<std::string_view>;

constexpr int format_version = 1;

Keys step_keys() {
  return {"expect", "note",  "session", "world",   "reset", "settings", "scene",    "put", "remove",
          "at",     "state", "mention", "talk_to", "input", "next",     "complete", "ask", "save"};
}

/// A misspelt field that is expected to be null would pass for ever.
void check_fields(const json::Node& wanted) {
  wanted.allow_keys({"kind",     "action",     "verb",       "actor",       "noun",
                     "second",   "direction",  "place",      "text",        "number",
                     "topics",   "slots",      "fallback",   "understood",  "question",
                     "options",  "label",      "error",      "to",          "manner",
                     "act",      "acts",       "tone",       "strength",    "polite",
                     "keywords", "order_text", "message",    "message_id",  "message_arguments",
                     "repairs",  "more",       "talking_to", "completions", "state"});
  for (const json::Node& option : wanted.items("options")) check_fields(option);
}

Case::Step read_step(const json::Node& written) {
  Case::Step step{written.value(), {}};
  step.request.erase("expect");
  step.request.erase("note");
  const auto expect = written.find("expect");
  if (!expect) return step;
  const bool is_list = expect->is_array() && !expect->value().empty();
  for (const json::Node& wanted : is_list ? expect->items() : std::vector{*expect}) {
    check_fields(wanted);
    if (wanted.value().empty()) wanted.fail("expected at least one field");
  }
  step.expect = expect->value();
  return step;
}

json::Document document_of(std::string_view line) try { return {line, ""}; } catch (const LoadError& error) {
  // The caller knows which line of the file this is.
  const std::string& place = error.place();
  const std::size_t column = std::min(place.find("column "), place.size());
  throw LoadError{"", place.starts_with("line 1") ? place.substr(column) : place, error.cause()};
}

}  // namespace

Case read_case(std::string_view line) {
  const json::Document document = document_of(line);
  const json::Node root = document.root();
  const Json& object = root.value();
  const Keys own_keys{"$schema", "id", "tags", "note", "scene", "steps", "version", "known_failure"};
  Keys keys = object.contains("steps") ? Keys{} : step_keys();
  keys.insert(keys.end(), own_keys.begin(), own_keys.end());
  root.allow_keys(keys);
  root.allow_version(format_version);

  Case read;
  const Json id = object.value("id", Json(""));
  read.id = id.is_string() ? id.get<std::string>() : id.dump();
  root.read("tags", read.tags);
  std::ranges::sort(read.tags);
  read.tags.erase(std::ranges::unique(read.tags).begin(), read.tags.end());
  if (const auto scene = root.find("scene")) {
    if (!scene->is_string() && !scene->is_object()) scene->fail("expected a scene, or the path of one");
    read.scene = scene->value();
  }
  if (const auto mark = root.find("known_failure")) {
    if (!mark->is_string() && !mark->value().is_boolean()) mark->fail("expected a reason, or true");
    read.is_known_failure = mark->value() != false;
  }

  read.has_step_list = object.contains("steps");
  if (read.has_step_list) {
    for (const json::Node& step : root.items("steps")) {
      step.allow_keys(step_keys());
      read.steps.push_back(read_step(step));
    }
    if (read.steps.empty()) throw LoadError{"", "steps", "expected a list of steps"};
  } else {
    Json& request = read.steps.emplace_back(read_step(root)).request;
    for (const std::string_view key : own_keys) request.erase(key);
  }
  if (read.steps.back().expect.empty()) root.fail(R"(the last step needs an "expect")");
  return read;
}

Json scene_given_by(std::string_view line) {
  // Most lines give none, and need not be parsed. A key could be spelt with escapes.
  const bool has_the_key = line.find(R"("scene")") != std::string_view::npos;
  if (!has_the_key && line.find(R"(\u00)") == std::string_view::npos) return nullptr;
  try {
    const json::Document document{line, ""};
    const Json& object = document.root().value();
    return object.is_object() ? object.value("scene", Json{}) : Json{};
  } catch (const LoadError&) {
    return has_the_key ? Json(false) : Json{};
  }
}

}  // namespace hearken::tools::regress
