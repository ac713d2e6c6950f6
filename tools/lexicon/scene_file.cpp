#include "scene_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "hearken/load_error.hpp"
#include "shared/files.hpp"
#include "shared/json_text.hpp"
#include "shared/replacement.hpp"
#include "shared/scene_folders.hpp"

namespace hearken::tools {
namespace {

using Written = nlohmann::ordered_json;

/// As for the loader, null is the same as absent.
Written member_of(const Written& object, const std::string& key) { return object.value(key, Written{}); }

SceneFile::Thing read_thing(const SceneFile& file, const Written& node) {
  const auto require = [&](bool holds, const char* key, const char* cause) {
    if (!holds) throw LoadError{file.name, fmt::format("entities[{}].{}", file.things.size(), key), cause};
  };
  const Written description = member_of(node, "description");
  const Written proposed = member_of(node, "proposed");
  require(description.is_null() || description.is_string(), "description", "expected a string");
  require(proposed.is_null() || proposed.is_object(), "proposed", "expected an object");
  SceneFile::Thing thing{*file.scene.find(node.at("id").get<std::string>()),
                         description.is_null() ? "" : description.get<std::string>(),
                         {}};
  for (const auto& entry : proposed.items()) thing.proposed.push_back(entry.key());
  return thing;
}

SceneFile scene_file_of(const Lexicon& lexicon, const std::string& name,
                        std::filesystem::file_time_type modified, const std::string& json) {
  SceneFile file{name, modified, json, Scene::from_json(lexicon, json, name)};
  const Written root = Written::parse(json, nullptr, true, true);
  for (const Written& node : member_of(root, "entities")) file.things.push_back(read_thing(file, node));
  if (const Written text = member_of(root, "text"); !text.is_null()) file.text = text;
  for (const Written& place : member_of(root, "places")) file.ways.push_back(place.at("label"));
  for (const Written& exit : member_of(root, "exits")) {
    for (const Written& words : member_of(exit, "words")) file.ways.push_back(words);
  }
  return file;
}

SceneFile read_scene_file(const Lexicon& lexicon, const std::filesystem::path& path) {
  const std::filesystem::file_time_type modified = modified_at(path);
  const std::string json = read_whole(path);
  if (is_layer(json)) throw LoadError{path.string(), "", "is a layer, not a scene; give it with --lexicon"};
  return scene_file_of(lexicon, path.string(), modified, json);
}

const char* line_end_of(const std::string& json) {
  return json.find("\r\n") == std::string::npos ? "\n" : "\r\n";
}

/// Sets a member of the object at `open`. A new one goes last, on a line of its own.
void set_member(std::string& json, std::size_t open, const std::string& key, const std::string& value,
                const std::string& new_line) {
  const std::vector<JsonPart> parts = parts_of(json, open);
  if (const auto old = std::ranges::find(parts, key, &JsonPart::key); old != parts.end()) {
    json.replace(old->value, old->end - old->value, value);
  } else {
    json.insert(parts.back().end, fmt::format(R"(,{}"{}": {})", new_line, key, value));
  }
}

void add_to_entity(std::string& json, const JsonPart& entity, const std::vector<Proposal>& proposals,
                   const char* line_end) {
  constexpr std::size_t deepest_indent = 12;
  const std::size_t first_key = parts_of(json, entity.value).front().begin;
  const std::size_t column = first_key - (json.rfind('\n', first_key) + 1);
  const std::string new_line = line_end + std::string(column > deepest_indent ? 2 : column, ' ');

  Written node = Written::parse(json.substr(entity.value, entity.end - entity.value), nullptr, true, true);
  for (const auto& [list, words, why] : proposals) {
    node[list].push_back(words);
    node["proposed"][words] = fmt::format("{}, from {}", list, why);
    set_member(json, entity.value, list, spaced(node[list].get<std::vector<std::string>>()), new_line);
  }
  std::vector<std::string> records;
  for (const auto& record : node["proposed"].items())
    records.push_back(
        fmt::format("{}  {}: {}", new_line, Written(record.key()).dump(), record.value().dump()));
  set_member(json, entity.value, "proposed", fmt::format("{{{}}}", fmt::join(records, ",")), new_line);
}

}  // namespace

bool for_each_scene(const Lexicon& lexicon, const LexiconOptions& options,
                    const std::function<void(SceneFile)>& use) {
  return for_each_file(scenes_at(options.scene_files, options.lexicon_files),
                       [&](const std::filesystem::path& file) { use(read_scene_file(lexicon, file)); });
}

SceneFile with_drafts(const Lexicon& lexicon, const SceneFile& file, const std::vector<Draft>& drafts) {
  std::string json = file.json;
  const std::string line_end = line_end_of(json);
  std::vector<std::string> lines;
  lines.reserve(drafts.size());
  for (const auto& [id, label, is] : drafts) {
    lines.push_back(fmt::format(R"({}    {{"id": {}, "label": {}{}}})", line_end, spaced(id), spaced(label),
                                is.empty() ? "" : R"(, "is": )" + spaced(is)));
  }
  const std::size_t root = start_of_json(json);
  if (file.things.empty()) {
    set_member(json, root, "entities", fmt::format("[{}{}  ]", fmt::join(lines, ","), line_end),
               line_end + "  ");
  } else {
    const std::vector<JsonPart> top = parts_of(json, root);
    const std::size_t list = std::ranges::find(top, "entities", &JsonPart::key)->value;
    json.insert(parts_of(json, list).back().end, fmt::format(",{}", fmt::join(lines, ",")));
  }
  return scene_file_of(lexicon, file.name, file.modified, json);
}

std::string with_proposals(const SceneFile& file,
                           const std::map<std::string, std::vector<Proposal>>& proposals) {
  std::string json = file.json;
  const char* const line_end = line_end_of(json);
  const std::vector<JsonPart> top = parts_of(json, start_of_json(json));
  const std::vector<JsonPart> entities =
      parts_of(json, std::ranges::find(top, "entities", &JsonPart::key)->value);
  // From the last, so that the offsets of the others stay true.
  for (std::size_t at = entities.size(); at-- > 0;) {
    if (const auto own = proposals.find(file.things[at].entity.id); own != proposals.end())
      add_to_entity(json, entities[at], own->second, line_end);
  }
  return json;
}

}  // namespace hearken::tools
