#include "shared/scene_folders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "hearken/load_error.hpp"
#include "shared/clean_text.hpp"
#include "shared/files.hpp"
#include "shared/formats.hpp"

namespace hearken::tools {
namespace {

bool is_of_another_format(const std::filesystem::path& file) try {
  const Format format = format_of(file);
  return format == Format::script || format == Format::book || format == Format::facts ||
         format == Format::schema;
} catch (const LoadError&) {
  return false;
}

bool holds_layer(const std::filesystem::path& file) try {
  return is_layer(read_whole(file));
} catch (const LoadError&) {
  return false;  // Reading it as a scene will give the cause.
}

}  // namespace

bool is_layer(std::string_view json) {
  static const nlohmann::json layer_keys = built_in_schema("lexicon.schema.json").at("properties");
  static const nlohmann::json scene_keys = built_in_schema("scene.schema.json").at("properties");
  const auto root = nlohmann::json::parse(json, nullptr, false, true);
  bool has_layer_key = false;
  for (const auto& member : root.items()) {
    const bool is_for_layers = layer_keys.contains(member.key());
    if (is_for_layers == scene_keys.contains(member.key())) continue;
    if (!is_for_layers) return false;
    has_layer_key = true;
  }
  return has_layer_key;
}

std::vector<std::filesystem::path> scenes_at(const std::vector<std::string>& paths,
                                             const std::vector<std::string>& layers) {
  const auto may_be_scene = [&](const std::filesystem::path& file) {
    const auto is_this_file = [&](const std::string& layer) {
      std::error_code error;
      return equivalent(file, layer, error);
    };
    if (is_of_another_format(file) || std::ranges::any_of(layers, is_this_file)) return false;
    if (!holds_layer(file)) return true;
    fmt::print(stderr, "{}: a layer, left out since no --lexicon names it\n", clean_text(file.string()));
    return false;
  };
  return files_at(paths, {".json"}, may_be_scene);
}

}  // namespace hearken::tools
