#include "regress/strict_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "hearken/limits.hpp"
#include "hearken/load_error.hpp"
#include "hearken/speller.hpp"

namespace hearken::tools::regress {

nlohmann::json parse_strictly(std::string_view text) {
  using Event = nlohmann::json::parse_event_t;
  constexpr JsonLimits limits;
  require(text.size() <= limits.bytes, "", fmt::format("larger than the limit of {} bytes", limits.bytes));
  std::vector<std::set<std::string>> keys;
  const auto inspect = [&](int depth, Event event, const nlohmann::json& parsed) {
    const bool opens = event == Event::object_start || event == Event::array_start;
    if (opens && std::cmp_greater_equal(depth, limits.depth))
      throw LoadError{"", "", fmt::format("nested deeper than the limit of {} levels", limits.depth)};
    if (event == Event::object_start) keys.emplace_back();
    if (event == Event::object_end) keys.pop_back();
    if (event == Event::key && !keys.back().insert(parsed.get<std::string>()).second) {
      throw LoadError{"", parsed.get<std::string>(), "this key is given twice"};
    }
    return opens || event == Event::key;
  };
  try {
    // The inspection keeps nothing: with a callback, the parser searches a list after each object in it.
    std::ignore = nlohmann::json::parse(text, inspect);
    return nlohmann::json::parse(text);
  } catch (const nlohmann::json::exception& error) {
    const std::string_view what = error.what();
    const std::size_t place = what.find(text.find('\n') == std::string_view::npos ? "column " : "line ");
    const std::size_t begin = place != std::string_view::npos ? place : what.find("] ") + 2;
    throw LoadError{"", "", std::string{what.substr(begin, what.find("; last read") - begin)}};
  }
}

void require(bool holds, const std::string& place, const std::string& cause) {
  if (!holds) throw LoadError{"", place, cause};
}

void allow_keys(const nlohmann::json& object, const std::string& place,
                const std::vector<std::string>& keys) {
  require(object.is_object(), place, fmt::format("expected an object, found {}", object.type_name()));
  for (const auto& [key, value] : object.items()) {
    if (std::ranges::find(keys, key) != keys.end()) continue;
    const std::vector<Suggestion> near = Speller{keys}.check(key).suggestions;
    const std::string hint = near.empty() ? "" : fmt::format(R"(; did you mean "{}"?)", near.front().text);
    throw LoadError{"", place, fmt::format(R"(unknown key "{}"{})", key, hint)};
  }
}

}  // namespace hearken::tools::regress
