#include "scene/scene_json.hpp"

#include <fmt/format.h>

#include <array>

#include "hearken/load_error.hpp"
#include "json/document.hpp"
#include "text/word_map.hpp"

namespace hearken {
namespace scene {
namespace {

constexpr int format_version = 1;

/// Runs a change to the scene, and reports its complaint at the node that asked for it.
template <typename Change>
void on_behalf_of(const json::Node& node, Change change) {
  try {
    change();
  } catch (const LoadError& error) {
    const std::string place = node.path().empty() ? error.place() : node.path() + '.' + error.place();
    throw LoadError{std::string{node.source()}, place, error.cause()};
  }
}

std::string unique_id(const json::Node& node, text::WordMap<std::string>& seen) {
  const json::Node id = node.at("id");
  const auto [first, is_new] = seen.emplace(id.string(), node.path());
  if (!is_new) id.fail(fmt::format(R"(duplicate id "{}", first used at {})", id.string(), first->second));
  return id.string();
}

std::vector<Exit> read_exits(const json::Node& list) {
  std::vector<Exit> exits;
  for (const json::Node& node : list.items()) {
    node.allow_keys({"id", "direction", "words", "door", "to"});
    Exit& exit = exits.emplace_back();
    node.read("id", exit.id);
    node.read("direction", exit.direction);
    node.read("words", exit.words);
    node.read("door", exit.door);
    node.read("to", exit.to);
  }
  return exits;
}

std::vector<Place> read_places(const json::Node& scene) {
  std::vector<Place> places;
  text::WordMap<std::string> seen;
  for (const json::Node& node : scene.items("places")) {
    node.allow_keys({"id", "label", "toward"});
    places.push_back({.id = unique_id(node, seen), .label = node.at("label").string()});
    node.read("toward", places.back().toward);
  }
  return places;
}

std::vector<Topic> read_topics(const json::Node& scene) {
  std::vector<Topic> topics;
  text::WordMap<std::string> seen;
  for (const json::Node& node : scene.items("topics")) {
    node.allow_keys({"id", "words"});
    topics.push_back({.id = unique_id(node, seen)});
    node.read("words", topics.back().words);
  }
  return topics;
}

}  // namespace

At read_position(const json::Node& node) {
  constexpr std::array<std::string_view, 6> names{"held", "worn", "here", "obscured", "away", "hidden"};
  return static_cast<At>(node.one_of(names));
}

Entity read_entity(const json::Node& node) {
  node.allow_keys({"id", "label", "name", "adj", "supp", "plural", "is", "at", "in", "article", "count",
                   "priority", "description", "proposed"});
  Entity entity{.id = node.at("id").string(), .label = node.at("label").string()};
  node.read("name", entity.name);
  node.read("adj", entity.adj);
  node.read("supp", entity.supp);
  node.read("plural", entity.plural);
  node.read("is", entity.is);
  node.read("in", entity.in);
  node.read("count", entity.count);
  node.read("priority", entity.priority);
  if (const auto at = node.find("at")) entity.at = read_position(*at);
  if (const auto article = node.find("article")) entity.article = article->string();
  return entity;
}

void add_entities(Scene& scene, const json::Node& list, bool is_whole_scene) {
  const std::vector<json::Node> nodes = list.items();
  std::vector<std::pair<const json::Node*, Entity>> waiting_for_holders;
  text::WordMap<std::string> seen;
  for (const json::Node& node : nodes) {
    Entity entity = read_entity(node);
    unique_id(node, seen);
    if (is_whole_scene && !entity.at && entity.in.empty()) entity.at = At::here;
    const Entity* old = scene.find(entity.id);
    if (!entity.in.empty() && !seen.contains(entity.in) && (old == nullptr || old->in != entity.in)) {
      // It goes in now all the same, to keep its place in scene order.
      waiting_for_holders.emplace_back(&node, entity);
      entity.in.clear();
    }
    on_behalf_of(node, [&] { scene.add(std::move(entity)); });
  }
  for (auto& waiting : waiting_for_holders) {
    on_behalf_of(*waiting.first, [&] { scene.add(std::move(waiting.second)); });
  }
}

void read_scene(Scene& scene, const json::Node& node) {
  node.allow_version(format_version);
  node.allow_keys({"$schema", "version", "note", "entities", "exits", "places", "back", "topics", "sets",
                   "text", "self"});
  if (const auto entities = node.find("entities")) add_entities(scene, *entities, true);
  if (const auto list = node.find("exits")) {
    std::vector<Exit> exits = read_exits(*list);
    on_behalf_of(node, [&] { scene.set_exits(std::move(exits)); });
  }
  std::vector<Place> places = read_places(node);
  std::string back;
  std::string self;
  node.read("back", back);
  node.read("self", self);
  on_behalf_of(node, [&] {
    scene.set_places(std::move(places));
    scene.set_back(back);
    if (!self.empty()) scene.set_self(self);
  });
  scene.set_topics(read_topics(node));
  if (const auto sets = node.find("sets")) scene.set_sets(sets->strings());
  if (const auto prose = node.find("text")) scene.set_text(prose->string());
}

}  // namespace scene

Scene Scene::from_json(Lexicon lexicon, std::string_view json, std::string_view source, JsonLimits limits) {
  Scene loaded{std::move(lexicon)};
  scene::read_scene(loaded, json::Document{json, source, limits}.root());
  return loaded;
}

Scene Scene::from_file(Lexicon lexicon, const std::filesystem::path& file, JsonLimits limits) {
  Scene loaded{std::move(lexicon)};
  scene::read_scene(loaded, json::Document::from_file(file, limits).root());
  return loaded;
}

}  // namespace hearken
