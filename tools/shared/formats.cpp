#include "shared/formats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "embedded/schemas.hpp"
#include "hearken/load_error.hpp"
#include "json/document.hpp"
#include "shared/files.hpp"
#include "text/unicode.hpp"

namespace hearken::tools {
namespace {

struct Signs {
  Format format;
  std::string_view schema;
  std::vector<std::string_view> telling;  ///< Keys that are enough by themselves.
};

const std::vector<Signs>& all_signs() {
  static const std::vector<Signs> signs{
      {Format::scene, "scene.schema.json", {"entities"}},
      {Format::script, "dialogue.schema.json", {"characters", "quests", "replies"}},
      {Format::book, "hints.schema.json", {"puzzles"}},
      {Format::layer, "lexicon.schema.json", {"actions", "synonyms", "rewrites"}},
      {Format::facts, "facts.schema.json", {"here"}},
  };
  return signs;
}

bool is_common(std::string_view key) { return key == "version" || key == "note" || key == "$schema"; }

/// Whether the format has every key, or one that it could be a slip for.
bool could_have(const Signs& signs, const nlohmann::json& root, bool with_slips) {
  const nlohmann::json properties = built_in_schema(signs.schema).at("properties");
  std::vector<std::string_view> known;
  for (const auto& each : properties.items()) known.emplace_back(each.key());
  return std::ranges::all_of(root.items(), [&](const auto& member) {
    // A scene has a list of topics, and a script a table.
    if (member.key() == "topics" && member.value().is_array() != (signs.format == Format::scene))
      return false;
    return properties.contains(member.key()) ||
           (with_slips && json::unknown("", member.key(), known).ends_with('?'));
  });
}

Format format_of_object(const nlohmann::json& root) {
  const nlohmann::json named = root.value("$schema", nlohmann::json{});
  for (const Signs& signs : all_signs()) {
    if (named.is_string() && named.get<std::string>().ends_with(signs.schema)) return signs.format;
  }
  for (const Signs& signs : all_signs()) {
    if (std::ranges::any_of(signs.telling, [&](auto key) { return root.contains(key); })) return signs.format;
  }
  if (root.contains("expect") || root.contains("steps")) return Format::corpus;
  // A script declares its conditions, and facts say which hold.
  if (std::ranges::any_of(root.value("conditions", nlohmann::json{}), &nlohmann::json::is_boolean))
    return Format::facts;
  if (std::ranges::all_of(root.items(), [](const auto& member) { return is_common(member.key()); }))
    return Format::layer;
  for (const bool with_slips : {false, true}) {
    for (const Signs& signs : all_signs()) {
      // Many a game has "rooms" and "things" of its own.
      if (signs.format == Format::facts && root.contains("rooms")) continue;
      if (could_have(signs, root, with_slips)) return signs.format;
    }
  }
  return Format::other;
}

/// For text that is not one JSON value, the first key that tells.
Format format_of_text(std::string_view text) {
  std::pair first{text.find(R"("expect")"), Format::corpus};
  if (text.find(R"("input")") != std::string_view::npos && first.first != std::string_view::npos)
    return first.second;
  for (const Signs& signs : all_signs()) {
    for (const std::string_view key : signs.telling)
      first = std::min(first, {text.find(fmt::format(R"("{}")", key)), signs.format});
  }
  return first.first == std::string_view::npos ? Format::other : first.second;
}

}  // namespace

Format format_of(const std::filesystem::path& file) {
  if (text::fold(file.extension().string()) == ".jsonl") return Format::corpus;
  if (file.stem().extension() == ".schema") return Format::schema;
  try {
    const json::Document document = json::Document::from_file(file);
    const json::Node root = document.root();
    return root.is_object() ? format_of_object(root.value()) : format_of_text(root.dump());
  } catch (const LoadError&) {
    if (!is_regular_file(file) || file_size(file) > JsonLimits{}.bytes) throw;
    const Format format = format_of_text(read_whole(file));
    if (format == Format::other) throw;
    return format;
  }
}

nlohmann::json built_in_schema(std::string_view name) {
  const auto& schemas = embedded::schemas();
  const auto file = std::ranges::find_if(schemas, [&](const auto& each) { return each.name == name; });
  return nlohmann::json::parse(file->text);
}

std::string_view name_of(Format format) {
  constexpr std::array<std::string_view, 8> names{"layer",      "scene",  "script", "hint book",
                                                  "facts file", "corpus", "schema", "file of another kind"};
  return names.at(static_cast<std::size_t>(format));
}

void require_rereadable(const std::string& path) {
  if (!std::filesystem::exists(path)) throw LoadError{path, "", "there is no such file or folder"};
  if (std::filesystem::is_other(path))
    throw LoadError{path, "", "is a pipe or a device; save it as a file first"};
}

std::vector<std::filesystem::path> files_of(Format format, const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    require_rereadable(path);
    const Format actual = std::filesystem::is_regular_file(path) ? format_of(path) : format;
    if (actual != format && actual != Format::other && actual != Format::layer)
      throw LoadError{path, "", fmt::format("is a {}, not a {}", name_of(actual), name_of(format))};
  }
  std::vector<std::filesystem::path> files = files_at(
      paths, {".json"}, [&](const std::filesystem::path& file) { return format_of(file) == format; });
  if (files.empty())
    throw LoadError{paths.front(), "", fmt::format("this folder has no {}", name_of(format))};
  return files;
}

}  // namespace hearken::tools
