#include "regress/story.hpp"

#include <algorithm>
#include <map>

#include "text/word_map.hpp"

namespace hearken::tools::regress {
namespace {

using Json = nlohmann::json;
using Keys = std::vector<std::string_view>;

const Keys story_fields{"reply", "effects", "news", "hint", "offer", "puzzles", "journal", "heard"};
const Keys prose_fields{"text", "words", "narration", "speech", "log", "heard"};

/// The keys of each field that is an object, or a list of them.
const std::map<std::string, Keys, std::less<>> keys_of_field{
    {"reply",
     {"character", "text", "narration", "words", "speech", "language", "news", "choices", "order", "taken",
      "ends"}},
    {"order",
     {"action", "verb", "actor", "noun", "second", "direction", "place", "exit", "text", "number", "counts",
      "topics", "slots", "fallback", "understood"}},
    {"effects", {"name", "argument", "character"}},
    {"news", {"kind", "quest", "text"}},
    {"choices", {"number", "label", "topic"}},
    {"taken", {"id", "count"}},
    {"offer", {"text", "hint", "given", "instead"}},
    {"hint", {"rung", "text", "command"}},
    {"given", {"rung", "text", "command"}},
    {"hints", {"rung", "text", "command"}},
    {"puzzles", {"id", "title"}},
    {"instead", {"id", "title"}},
    {"journal", {"quests", "log", "attitudes", "states", "standing", "skills", "remembered", "hints"}},
    {"quests", {"id", "title", "status", "completions", "stage", "text", "goals"}},
    {"goals", {"text", "have", "need"}},
};

/// The key of an object for which a string may stand.
std::string main_key(const Json& object) {
  for (const char* key : {"id", "label", "text"}) {
    if (object.contains(key)) return key;
  }
  return "name";
}

/// An effect is as a script writes it.
Json short_form(const Json& actual) {
  if (!actual.is_object()) return actual;
  const std::string main = actual.value(main_key(actual), "");
  return actual.contains("argument") ? main + ' ' + actual.value("argument", "") : main;
}

Json member_in(const Json& value, const std::string& key) {
  return value.is_object() ? value.value(key, Json{}) : Json{};
}

/// Pairs each wanted item with one of its own, moving earlier pairs aside if need be.
bool items_match(const std::string& field, const Json& wanted, const Json& actual) {
  if (wanted.size() != actual.size()) return false;
  std::vector<std::optional<std::size_t>> partner(actual.size());
  std::vector<bool> is_tried;
  const std::function<bool(std::size_t)> pair = [&](std::size_t item) {
    for (std::size_t at = 0; at < actual.size(); ++at) {
      if (is_tried[at] || !story_matches(field, wanted[item], actual[at])) continue;
      is_tried[at] = true;
      if (const auto other = partner[at]; other && !pair(*other)) continue;
      partner[at] = item;
      return true;
    }
    return false;
  };
  for (std::size_t item = 0; item < wanted.size(); ++item) {
    is_tried.assign(actual.size(), false);
    if (!pair(item)) return false;
  }
  return true;
}

}  // namespace

bool is_story_field(std::string_view field) { return text::contains(story_fields, field); }

bool tells_story(const Json& fields) {
  return std::ranges::any_of(story_fields, [&](std::string_view field) { return fields.contains(field); });
}

void check_story_field(const std::string& field, const json::Node& wanted) {
  const Keys* keys = text::lookup(keys_of_field, field);
  if (keys == nullptr) return;
  for (const json::Node& item : wanted.is_array() ? wanted.items() : std::vector{wanted}) {
    if (item.is_null() || item.is_string()) continue;
    item.allow_keys(*keys);
    for (const auto& [key, value] : item.members()) check_story_field(key, value);
  }
}

bool story_matches(const std::string& field, const Json& wanted, const Json& actual) {
  if (actual.is_null())
    return wanted.is_null() || wanted == false || wanted == Json("") || wanted == Json::array();
  if (wanted.is_array()) return actual.is_array() && items_match(field, wanted, actual);
  if (actual.is_array())
    return wanted.is_null() ? actual.empty() : items_match(field, Json::array({wanted}), actual);
  if (wanted.is_object()) {
    return actual.is_object() && std::ranges::all_of(wanted.items(), [&](const auto& member) {
             return story_matches(member.key(), member.value(), member_in(actual, member.key()));
           });
  }
  const Json said = short_form(actual);
  const bool is_prose = text::contains(prose_fields, actual.is_object() ? main_key(actual) : field);
  if (!is_prose || !wanted.is_string() || !said.is_string() || wanted == Json("")) return wanted == said;
  return said.get<std::string>().find(wanted.get<std::string>()) != std::string::npos;
}

Json story_as_written(const std::string& field, const Json& wanted, const Json& actual) {
  if (story_matches(field, wanted, actual)) return wanted;
  if (actual.is_array()) {
    const Json models = wanted.is_array() ? wanted : Json::array({wanted});
    Json items = Json::array();
    for (const Json& item : actual)
      items.push_back(story_as_written(
          field, models.empty() ? Json{} : models[std::min(items.size(), models.size() - 1)], item));
    return items;
  }
  if (!actual.is_object()) return actual;
  if (!wanted.is_object()) return actual.contains(main_key(actual)) ? short_form(actual) : actual;
  Json kept = Json::object();
  for (const auto& member : wanted.items())
    kept[member.key()] = story_as_written(member.key(), member.value(), member_in(actual, member.key()));
  return kept;
}

}  // namespace hearken::tools::regress
