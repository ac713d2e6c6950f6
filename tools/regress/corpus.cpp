#include "regress/corpus.hpp"

#include <algorithm>

#include "hearken/load_error.hpp"
#include "json/document.hpp"
#include "regress/story.hpp"
#include "shared/formats.hpp"

namespace hearken::tools::regress {
namespace {

using Json = nlohmann::json;
using Keys = std::vector<std::string_view>;

constexpr int format_version = 1;

/// The keys of one of the corpus schema's definitions.
Keys keys_of(const char* definition) {
  static const Json schema = built_in_schema("corpus.schema.json");
  Keys keys;
  for (const auto& member :
       schema.at("definitions").at(definition).at("properties").get_ref<const Json::object_t&>())
    keys.emplace_back(member.first);
  return keys;
}

/// A misspelt field that is expected to be null would pass for ever.
void check_fields(const json::Node& wanted) {
  wanted.allow_keys(keys_of("expected"));
  for (const json::Node& option : wanted.items("options")) check_fields(option);
  for (const auto& [field, value] : wanted.members()) {
    if (is_story_field(field)) check_story_field(field, value);
  }
}

Case::Step read_step(const json::Node& written) {
  Case::Step step{written.value(), {}};
  step.request.erase("expect");
  step.request.erase("note");
  // A case asks for a hint as a player does, who reads it.
  if (const auto hint = written.find("hint"); hint && hint->is_string())
    step.request["hint"] = {{"about", hint->string()}, {"take", true}};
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
  const Keys own_keys{"$schema", "id",   "tags",  "note",    "scene",
                      "script",  "book", "steps", "version", "known_failure"};
  Keys keys = object.contains("steps") ? Keys{} : keys_of("step");
  keys.insert(keys.end(), own_keys.begin(), own_keys.end());
  root.allow_keys(keys);
  root.allow_version(format_version);

  Case read;
  const Json id = object.value("id", Json(""));
  read.id = id.is_string() ? id.get<std::string>() : id.dump();
  root.read("tags", read.tags);
  std::ranges::sort(read.tags);
  read.tags.erase(std::ranges::unique(read.tags).begin(), read.tags.end());
  for (const std::string key : {"scene", "script", "book"}) {
    const auto part = root.find(key);
    if (!part) continue;
    if (!part->is_string() && !part->is_object() && (key != "script" || !part->is_array()))
      part->fail("expected a " + key + ", or the path of one");
    read.backdrop[key] = part->value();
  }
  if (const auto mark = root.find("known_failure")) {
    if (!mark->is_string() && !mark->value().is_boolean()) mark->fail("expected a reason, or true");
    read.is_known_failure = mark->value() != false;
  }

  read.has_step_list = object.contains("steps");
  if (read.has_step_list) {
    for (const json::Node& step : root.items("steps")) {
      step.allow_keys(keys_of("step"));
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

}  // namespace hearken::tools::regress
