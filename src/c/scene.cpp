#include "c/boundary.hpp"
#include "c/reading.hpp"
#include "hearken/load_error.hpp"
#include "scene/record.hpp"

using namespace hearken::c;

namespace {

[[noreturn]] void no_such_entity(const char* source, const std::string& id) {
  throw hearken::LoadError{source, "", hearken::scene::no_such_entity(id)};
}

hearken_ids* ids_of(const std::vector<const hearken::Entity*>& entities) {
  std::vector<std::string> ids;
  ids.reserve(entities.size());
  for (const hearken::Entity* entity : entities) ids.push_back(entity->id);
  return new hearken_ids{std::move(ids)};
}

}  // namespace

void hearken_ids_free(hearken_ids* ids) { delete ids; }

const char* hearken_ids_at(const hearken_ids* ids, size_t index) {
  return text_at(or_blank(ids).value, index);
}

hearken_world* hearken_world_new(const hearken_lexicon* lexicon) {
  return guarded(__func__, [&] { return new hearken_world{hearken::World{given(lexicon, "lexicon")}}; });
}

void hearken_world_free(hearken_world* world) { delete world; }

bool hearken_world_put(hearken_world* world, const hearken_entity* entity) {
  return guarded(__func__, [&] { given(world, "world").put(given(entity, "entity")); });
}

bool hearken_world_remove(hearken_world* world, const char* id) {
  return guarded(__func__, [&] {
    if (!given(world, "world").remove(given(id, "id"))) no_such_entity("world", id);
  });
}

bool hearken_world_move(hearken_world* world, const char* id, const char* holder) {
  return guarded(__func__, [&] { given(world, "world").move(given(id, "id"), given(holder, "holder")); });
}

bool hearken_world_set_trait(hearken_world* world, const char* id, const char* trait, bool has) {
  return guarded(__func__,
                 [&] { given(world, "world").set_trait(given(id, "id"), given(trait, "trait"), has); });
}

bool hearken_world_add_layer(hearken_world* world, const char* json) {
  return guarded(__func__, [&] { given(world, "world").add_layer(given(json, "json")); });
}

hearken_ids* hearken_world_entities(const hearken_world* world) {
  return guarded(__func__, [&] { return ids_of(given(world, "world").entities()); });
}

hearken_scene* hearken_scene_new(const hearken_lexicon* lexicon) {
  return guarded(__func__, [&] { return new hearken_scene{hearken::Scene{given(lexicon, "lexicon")}}; });
}

hearken_scene* hearken_scene_from_json(const hearken_lexicon* lexicon, const char* json) {
  return guarded(__func__, [&] {
    return new hearken_scene{hearken::Scene::from_json(given(lexicon, "lexicon"), given(json, "json"))};
  });
}

hearken_scene* hearken_scene_from_file(const hearken_lexicon* lexicon, const char* path) {
  return guarded(__func__, [&] {
    return new hearken_scene{hearken::Scene::from_file(given(lexicon, "lexicon"), given_path(path))};
  });
}

hearken_scene* hearken_scene_of_world(hearken_world* world) {
  return guarded(__func__, [&] { return new hearken_scene{hearken::Scene{given(world, "world")}}; });
}

hearken_scene* hearken_scene_copy(const hearken_scene* scene) {
  return guarded(__func__, [&] { return new hearken_scene{given(scene, "scene")}; });
}

void hearken_scene_free(hearken_scene* scene) { delete scene; }

bool hearken_scene_set_json(hearken_scene* scene, const char* json) {
  return guarded(__func__, [&] { given(scene, "scene").set_json(given(json, "json")); });
}

bool hearken_scene_add_layer(hearken_scene* scene, const char* json) {
  return guarded(__func__, [&] { given(scene, "scene").add_layer(given(json, "json")); });
}

bool hearken_scene_add(hearken_scene* scene, const hearken_entity* entity) {
  return guarded(__func__, [&] { given(scene, "scene").add(given(entity, "entity")); });
}

bool hearken_scene_remove(hearken_scene* scene, const char* id) {
  return guarded(__func__, [&] {
    if (!given(scene, "scene").remove(given(id, "id"))) no_such_entity("scene", id);
  });
}

bool hearken_scene_move(hearken_scene* scene, const char* id, const char* holder) {
  return guarded(__func__, [&] { given(scene, "scene").move(given(id, "id"), given(holder, "holder")); });
}

bool hearken_scene_set_trait(hearken_scene* scene, const char* id, const char* trait, bool has) {
  return guarded(__func__,
                 [&] { given(scene, "scene").set_trait(given(id, "id"), given(trait, "trait"), has); });
}

bool hearken_scene_place(hearken_scene* scene, const char* id, hearken_at at) {
  return guarded(__func__, [&] { given(scene, "scene").place(given(id, "id"), given_position(at)); });
}

hearken_at hearken_scene_at(const hearken_scene* scene, const char* id) {
  return guarded(__func__,
                 [&] { return static_cast<int>(given(scene, "scene").at(given(id, "id"))) + HEARKEN_HELD; });
}

hearken_ids* hearken_scene_entities(const hearken_scene* scene) {
  return guarded(__func__, [&] { return ids_of(given(scene, "scene").entities()); });
}

hearken_ids* hearken_scene_in_scope(const hearken_scene* scene) {
  return guarded(__func__, [&] { return ids_of(given(scene, "scene").in_scope()); });
}

char* hearken_scene_definite_name(const hearken_scene* scene, const char* id) {
  return guarded(__func__, [&] {
    const hearken::Entity* entity = given(scene, "scene").find(given(id, "id"));
    if (entity == nullptr) no_such_entity("scene", id);
    return handed_over(scene->value.lexicon().definite_name(*entity));
  });
}

bool hearken_scene_set_self(hearken_scene* scene, const char* id) {
  return guarded(__func__, [&] { given(scene, "scene").set_self(given(id, "id")); });
}

bool hearken_scene_set_exits(hearken_scene* scene, const hearken_exits* exits) {
  return guarded(__func__, [&] { given(scene, "scene").set_exits(given(exits, "exits")); });
}

bool hearken_scene_set_places(hearken_scene* scene, const hearken_places* places) {
  return guarded(__func__, [&] { given(scene, "scene").set_places(given(places, "places")); });
}

bool hearken_scene_set_topics(hearken_scene* scene, const hearken_topics* topics) {
  return guarded(__func__, [&] { given(scene, "scene").set_topics(given(topics, "topics")); });
}

bool hearken_scene_set_back(hearken_scene* scene, const char* direction) {
  return guarded(__func__, [&] { given(scene, "scene").set_back(given(direction, "direction")); });
}

bool hearken_scene_set_sets(hearken_scene* scene, const char* const* sets, size_t count) {
  return guarded(__func__, [&] { given(scene, "scene").set_sets(given(sets, count, "sets")); });
}

bool hearken_scene_set_text(hearken_scene* scene, const char* text) {
  return guarded(__func__, [&] { given(scene, "scene").set_text(given(text, "text")); });
}
