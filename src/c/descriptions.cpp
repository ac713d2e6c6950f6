// Entities, exits, places and topics, which a C caller builds up a field at a time.
#include "c/boundary.hpp"

using namespace hearken::c;

hearken_entity* hearken_entity_new(const char* id, const char* label) {
  return guarded(__func__, [&] {
    const hearken::Entity entity{.id = given(id, "id"), .label = given(label, "label")};
    return new hearken_entity{entity};
  });
}

void hearken_entity_free(hearken_entity* entity) { delete entity; }

bool hearken_entity_add_name(hearken_entity* entity, const char* phrase) {
  return guarded(__func__, [&] { given(entity, "entity").name.emplace_back(given(phrase, "phrase")); });
}

bool hearken_entity_add_adj(hearken_entity* entity, const char* phrase) {
  return guarded(__func__, [&] { given(entity, "entity").adj.emplace_back(given(phrase, "phrase")); });
}

bool hearken_entity_add_supp(hearken_entity* entity, const char* phrase) {
  return guarded(__func__, [&] { given(entity, "entity").supp.emplace_back(given(phrase, "phrase")); });
}

bool hearken_entity_add_plural(hearken_entity* entity, const char* phrase) {
  return guarded(__func__, [&] { given(entity, "entity").plural.emplace_back(given(phrase, "phrase")); });
}

bool hearken_entity_add_trait(hearken_entity* entity, const char* trait) {
  return guarded(__func__, [&] { given(entity, "entity").is.emplace_back(given(trait, "trait")); });
}

bool hearken_entity_set_at(hearken_entity* entity, hearken_at at) {
  return guarded(__func__, [&] { given(entity, "entity").at = given_position(at); });
}

bool hearken_entity_set_in(hearken_entity* entity, const char* holder) {
  return guarded(__func__, [&] { given(entity, "entity").in = given(holder, "holder"); });
}

bool hearken_entity_set_article(hearken_entity* entity, const char* article) {
  return guarded(__func__, [&] { given(entity, "entity").article = given(article, "article"); });
}

bool hearken_entity_set_count(hearken_entity* entity, int count) {
  return guarded(__func__, [&] { given(entity, "entity").count = count; });
}

bool hearken_entity_set_priority(hearken_entity* entity, int priority) {
  return guarded(__func__, [&] { given(entity, "entity").priority = priority; });
}

hearken_exits* hearken_exits_new() {
  return guarded(__func__, [] { return new hearken_exits; });
}

void hearken_exits_free(hearken_exits* exits) { delete exits; }

bool hearken_exits_add(hearken_exits* exits, const char* direction, const char* door, const char* to,
                       const char* const* words, size_t count) {
  return guarded(__func__, [&] {
    given(exits, "exits")
        .push_back(
            {given(direction, "direction"), given(words, count, "words"), or_empty(door), or_empty(to)});
  });
}

bool hearken_exits_add_with_id(hearken_exits* exits, const char* id, const char* direction, const char* door,
                               const char* to, const char* const* words, size_t count) {
  return guarded(__func__, [&] {
    given(exits, "exits")
        .push_back({or_empty(direction), given(words, count, "words"), or_empty(door), or_empty(to),
                    given(id, "id")});
  });
}

hearken_places* hearken_places_new() {
  return guarded(__func__, [] { return new hearken_places; });
}

void hearken_places_free(hearken_places* places) { delete places; }

bool hearken_places_add(hearken_places* places, const char* id, const char* label, const char* toward) {
  return guarded(__func__, [&] {
    given(places, "places").push_back({given(id, "id"), given(label, "label"), or_empty(toward)});
  });
}

hearken_topics* hearken_topics_new() {
  return guarded(__func__, [] { return new hearken_topics; });
}

void hearken_topics_free(hearken_topics* topics) { delete topics; }

bool hearken_topics_add(hearken_topics* topics, const char* id, const char* const* words, size_t count) {
  return guarded(__func__,
                 [&] { given(topics, "topics").push_back({given(id, "id"), given(words, count, "words")}); });
}
