#include "scene/scene_json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/word_map.hpp"

namespace hearken::scene {
namespace {

constexpr int format_version = 1;

/// Refuses an id that an earlier item of the list has. `id_at` gives each.
template <typename IdAt>
void check_ids_differ(const std::vector<json::Node>& items, IdAt id_at) {
  std::unordered_map<std::string_view, std::size_t, text::WordHash> seen{items.size()};
  for (std::size_t at = 0; at < items.size(); ++at) {
    const auto [first, is_new] = seen.emplace(id_at(at), at);
    if (is_new) continue;
    throw LoadError{
        std::string{items[at].source()}, items[at].path() + ".id",
        fmt::format(R"(duplicate id "{}", first used at {})", first->first, items[first->second].path())};
  }
}

void check_ids_differ(const std::vector<json::Node>& items) {
  check_ids_differ(items, [&](std::size_t at) -> std::string_view { return items[at].string("id"); });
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

std::vector<Place> read_places(const json::Node& list) {
  const std::vector<json::Node> nodes = list.items();
  std::vector<Place> places;
  for (const json::Node& node : nodes) {
    node.allow_keys({"id", "label", "toward"});
    places.push_back({.id = node.string("id"), .label = node.string("label")});
    node.read("toward", places.back().toward);
  }
  check_ids_differ(nodes);
  return places;
}

At read_position(const json::Node& node) { return static_cast<At>(node.one_of(position_names)); }

Entity read_entity(const json::Node& node) {
  node.allow_keys({"id", "label", "name", "adj", "supp", "plural", "is", "at", "in", "article", "count",
                   "priority", "description", "proposed"});
  Entity entity{.id = node.string("id"), .label = node.string("label")};
  node.read("name", entity.name);
  node.read("adj", entity.adj);
  node.read("supp", entity.supp);
  node.read("plural", entity.plural);
  node.read("is", entity.is);
  node.read("in", entity.in);
  node.read("count", entity.count);
  node.read("priority", entity.priority);
  entity.at = position_given(node);
  if (const auto article = node.find("article")) entity.article = article->string();
  return entity;
}

/// They may hold one another in any order.
void put_entities(Edit& edit, const json::Node& list, std::span<const Unchanged> known = {}) {
  const std::vector<json::Node> nodes = list.items();
  std::vector<std::string_view> ids;
  std::vector<std::size_t> held;
  for (std::size_t at = 0; at < nodes.size(); ++at) {
    if (const Record* record = known.empty() ? nullptr : known[at].record) {
      ids.emplace_back(record->entity.id);
      if (record->holder != 0) held.push_back(at);
      edit.keep(*record, known[at].at);
      continue;
    }
    Entity entity = read_entity(nodes[at]);
    ids.emplace_back(nodes[at].string("id"));
    if (!entity.in.empty()) held.push_back(at);
    on_behalf_of(nodes[at], [&] { edit.put(std::move(entity)); });
  }
  check_ids_differ(nodes, [&](std::size_t at) { return ids[at]; });
  for (const std::size_t at : held) on_behalf_of(nodes[at], [&] { edit.check_holder(ids[at]); });
}

void set_traits(Edit& edit, const std::string& id, const json::Node& node) {
  std::vector<std::pair<std::string, bool>> traits;
  for (const auto& [trait, has] : node.members()) traits.emplace_back(trait, has.boolean());
  on_behalf_of(node, [&] { edit.set_traits(id, traits); });
}

void move_entities(Edit& edit, const std::vector<std::pair<std::string, json::Node>>& moves) {
  for (const auto& move : moves) {
    const std::string holder = move.second.is_null() ? "" : move.second.string();
    on_behalf_of(move.second, [&] { edit.move(move.first, holder); });
  }
  for (const auto& [id, holder] : moves) {
    try {
      edit.check_holder(id);
    } catch (const LoadError& error) {
      holder.fail(error.cause());
    }
  }
}

void set_parts(Edit& edit, const json::Node& node) {
  if (const auto list = node.find("exits")) {
    std::vector<Exit> exits = read_exits(*list);
    on_behalf_of(node, [&] { edit.set_exits(std::move(exits)); });
  }
  if (const auto list = node.find("places")) {
    std::vector<Place> places = read_places(*list);
    on_behalf_of(node, [&] { edit.set_places(std::move(places)); });
  }
  if (const auto back = node.find("back")) {
    const std::string& direction = back->string();
    on_behalf_of(node, [&] { edit.set_back(direction); });
  }
  if (const auto self = node.find("self")) {
    const std::string id{self->string().empty() ? default_self : self->string()};
    on_behalf_of(node, [&] { edit.set_self(id); });
  }
  if (const auto topics = node.find("topics")) edit.set_topics(read_topics(*topics));
  if (const auto sets = node.find("sets")) edit.set_sets(sets->strings());
  if (const auto prose = node.find("text")) edit.set_text(prose->string());
}

}  // namespace

std::vector<Topic> read_topics(const json::Node& list) {
  const std::vector<json::Node> nodes = list.items();
  std::vector<Topic> topics;
  for (const json::Node& node : nodes) {
    node.allow_keys({"id", "words"});
    topics.push_back({.id = node.string("id")});
    node.read("words", topics.back().words);
  }
  check_ids_differ(nodes);
  return topics;
}

std::optional<At> position_given(const json::Node& entity) {
  const auto at = entity.find("at");
  return at ? std::optional{read_position(*at)} : std::nullopt;
}

void read_scene(Edit& edit, const json::Node& node, std::span<const Unchanged> known) {
  node.allow_version(format_version);
  node.allow_keys({"$schema", "version", "note", "entities", "exits", "places", "back", "topics", "sets",
                   "text", "self"});
  edit.forget_entities();
  edit.forget_parts();
  if (const auto entities = node.find("entities")) put_entities(edit, *entities, known);
  set_parts(edit, node);
}

void read_changes(Edit& edit, const json::Node& node) {
  if (const auto entities = node.find("put")) put_entities(edit, *entities);
  for (const auto& [id, traits] : node.members("traits")) set_traits(edit, id, traits);
  move_entities(edit, node.members("in"));
  set_parts(edit, node);
  for (const json::Node& item : node.items("remove")) {
    const std::string& id = item.string();
    on_behalf_of(item, [&] { edit.remove(id); });
  }
  for (const auto& member : node.members("at")) {
    const std::optional<At> at =
        member.second.is_null() ? std::nullopt : std::optional{read_position(member.second)};
    on_behalf_of(member.second, [&] { edit.place(member.first, at); });
  }
}

}  // namespace hearken::scene
