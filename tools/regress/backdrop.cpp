#include "regress/backdrop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "hearken/load_error.hpp"
#include "hearken/review.hpp"
#include "json/document.hpp"
#include "shared/findings.hpp"

namespace hearken::tools::regress {
namespace {

using Json = nlohmann::json;

constexpr std::array<const char*, 3> backdrop_keys{"scene", "script", "book"};

Json contents_of(const Json& part) {
  return part.is_string() ? json::Document::from_file(part.get<std::string>()).root().value() : part;
}

/// The server would find the same faults, but could not name their files.
void check_script_files(const Json& parts) {
  if (!std::ranges::all_of(parts, &Json::is_string)) return;
  const std::vector<std::string> names = parts;
  const std::vector<std::filesystem::path> files{names.begin(), names.end()};
  for (const Audit::Finding& finding : review_script(files).findings) {
    if (finding.code == "invalid" || finding.code.starts_with("unknown_"))
      throw LoadError{finding.source, finding.place, finding.cause};
  }
}

}  // namespace

Json backdrop_given_by(std::string_view line) {
  Json given = Json::object();
  for (const char* key : backdrop_keys) {
    if (line.find(fmt::format(R"("{}":)", key)) != std::string_view::npos) given[key] = false;
  }
  // Most lines give none, and need not be parsed. A key could be spelt with escapes, or have a space after
  // it.
  const auto may_give = [&](const char* key) {
    return line.find(fmt::format(R"("{}")", key)) != std::string_view::npos;
  };
  if (std::ranges::none_of(backdrop_keys, may_give) && line.find(R"(\u00)") == std::string_view::npos)
    return given;
  try {
    const json::Document document{line, ""};
    const json::Node root = document.root();
    Json parts = Json::object();
    for (const char* key : backdrop_keys) {
      if (const auto part = root.find(key)) parts[key] = part->value();
    }
    return parts;
  } catch (const LoadError&) {
    return given;
  }
}

Json with_paths_from(const std::filesystem::path& corpus, Json parts) {
  const auto resolve = [&](Json& part) {
    if (part.is_string()) part = (corpus.parent_path() / part.get<std::string>()).string();
  };
  for (Json& part : parts) {
    if (part.is_array()) std::ranges::for_each(part, resolve);
    resolve(part);
  }
  return parts;
}

Json request_for(const Json& backdrop, const Lexicon& lexicon) {
  Json request = Json::object();
  for (const auto& [key, part] : backdrop.items()) {
    if (!part.is_string() && !part.is_structured())
      throw LoadError{"", key, fmt::format("the {} that was last given could not be read", key)};
    if (key == "script") {
      const Json parts = part.is_array() ? part : Json::array({part});
      check_script_files(parts);
      request[key] = Json::array();
      for (const Json& each : parts) request[key].push_back(contents_of(each));
      continue;
    }
    // The library's readers first, since their errors name the file and the place.
    if (part.is_string() && key == "scene") Scene::from_file(lexicon, part.get<std::string>());
    if (part.is_string() && key == "book") require_loadable(review_book(part.get<std::string>()).findings);
    request[key] = contents_of(part);
  }
  return request;
}

}  // namespace hearken::tools::regress
