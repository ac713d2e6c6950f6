/* Every pointer that must be given is left out in turn. */
#include <stdio.h>
#include <string.h>

#include "check.h"

#define NEEDS(name, call) refused(!(call), #call, #name, __LINE__)

static void refused(bool failed, const char* call, const char* name, int line) {
  char expected[100];
  snprintf(expected, sizeof expected, "%.*s: %s is NULL", (int)strcspn(call, "("), call, name);
  check_that(failed && hearken_last_failure() == HEARKEN_BAD_ARGUMENT, call, __FILE__, line);
  check_text(hearken_last_error(), expected, __FILE__, line);
}

static void null_is_refused_by_name(void) {
  const char* list[] = {"net"};
  hearken_entity* entity = hearken_entity_new("oar", "oar");
  hearken_exits* exits = hearken_exits_new();
  hearken_places* places = hearken_places_new();
  hearken_topics* topics = hearken_topics_new();
  hearken_world* world = hearken_world_new(lexicon);
  hearken_server* server = hearken_server_new(lexicon, 0, 0, 0);

  NEEDS(typed, hearken_printable(NULL));
  NEEDS(base, hearken_lexicon_with_json(NULL, "net"));
  NEEDS(json, hearken_lexicon_with_json(lexicon, NULL));
  NEEDS(base, hearken_lexicon_with_file(NULL, "net"));
  NEEDS(path, hearken_lexicon_with_file(lexicon, NULL));
  NEEDS(id, hearken_entity_new(NULL, "net"));
  NEEDS(label, hearken_entity_new("net", NULL));
  NEEDS(entity, hearken_entity_add_name(NULL, "net"));
  NEEDS(phrase, hearken_entity_add_name(entity, NULL));
  NEEDS(entity, hearken_entity_add_adj(NULL, "net"));
  NEEDS(phrase, hearken_entity_add_adj(entity, NULL));
  NEEDS(entity, hearken_entity_add_supp(NULL, "net"));
  NEEDS(phrase, hearken_entity_add_supp(entity, NULL));
  NEEDS(entity, hearken_entity_add_plural(NULL, "net"));
  NEEDS(phrase, hearken_entity_add_plural(entity, NULL));
  NEEDS(entity, hearken_entity_add_trait(NULL, "net"));
  NEEDS(trait, hearken_entity_add_trait(entity, NULL));
  NEEDS(entity, hearken_entity_set_at(NULL, 1));
  NEEDS(entity, hearken_entity_set_in(NULL, "net"));
  NEEDS(holder, hearken_entity_set_in(entity, NULL));
  NEEDS(entity, hearken_entity_set_article(NULL, "net"));
  NEEDS(article, hearken_entity_set_article(entity, NULL));
  NEEDS(entity, hearken_entity_set_count(NULL, 1));
  NEEDS(entity, hearken_entity_set_priority(NULL, 1));
  NEEDS(exits, hearken_exits_add(NULL, "net", "net", "net", list, 1));
  NEEDS(direction, hearken_exits_add(exits, NULL, "net", "net", list, 1));
  NEEDS(words, hearken_exits_add(exits, "net", "net", "net", NULL, 1));
  NEEDS(places, hearken_places_add(NULL, "net", "net", "net"));
  NEEDS(id, hearken_places_add(places, NULL, "net", "net"));
  NEEDS(label, hearken_places_add(places, "net", NULL, "net"));
  NEEDS(topics, hearken_topics_add(NULL, "net", list, 1));
  NEEDS(id, hearken_topics_add(topics, NULL, list, 1));
  NEEDS(words, hearken_topics_add(topics, "net", NULL, 1));
  NEEDS(lexicon, hearken_world_new(NULL));
  NEEDS(world, hearken_world_put(NULL, entity));
  NEEDS(entity, hearken_world_put(world, NULL));
  NEEDS(world, hearken_world_remove(NULL, "net"));
  NEEDS(id, hearken_world_remove(world, NULL));
  NEEDS(world, hearken_world_move(NULL, "net", "me"));
  NEEDS(id, hearken_world_move(world, NULL, "me"));
  NEEDS(holder, hearken_world_move(world, "net", NULL));
  NEEDS(world, hearken_world_set_trait(NULL, "net", "net", true));
  NEEDS(id, hearken_world_set_trait(world, NULL, "net", true));
  NEEDS(trait, hearken_world_set_trait(world, "net", NULL, true));
  NEEDS(lexicon, hearken_scene_new(NULL));
  NEEDS(lexicon, hearken_scene_from_json(NULL, "net"));
  NEEDS(json, hearken_scene_from_json(lexicon, NULL));
  NEEDS(lexicon, hearken_scene_from_file(NULL, "net"));
  NEEDS(path, hearken_scene_from_file(lexicon, NULL));
  NEEDS(world, hearken_scene_of_world(NULL));
  NEEDS(scene, hearken_scene_copy(NULL));
  NEEDS(scene, hearken_scene_add(NULL, entity));
  NEEDS(entity, hearken_scene_add(scene, NULL));
  NEEDS(scene, hearken_scene_remove(NULL, "net"));
  NEEDS(id, hearken_scene_remove(scene, NULL));
  NEEDS(scene, hearken_scene_move(NULL, "net", "me"));
  NEEDS(id, hearken_scene_move(scene, NULL, "me"));
  NEEDS(holder, hearken_scene_move(scene, "net", NULL));
  NEEDS(scene, hearken_scene_set_trait(NULL, "net", "net", true));
  NEEDS(id, hearken_scene_set_trait(scene, NULL, "net", true));
  NEEDS(trait, hearken_scene_set_trait(scene, "net", NULL, true));
  NEEDS(scene, hearken_scene_place(NULL, "net", 1));
  NEEDS(id, hearken_scene_place(scene, NULL, 1));
  NEEDS(scene, hearken_scene_at(NULL, "net"));
  NEEDS(id, hearken_scene_at(scene, NULL));
  NEEDS(scene, hearken_scene_definite_name(NULL, "net"));
  NEEDS(id, hearken_scene_definite_name(scene, NULL));
  NEEDS(scene, hearken_scene_set_self(NULL, "net"));
  NEEDS(id, hearken_scene_set_self(scene, NULL));
  NEEDS(scene, hearken_scene_set_exits(NULL, exits));
  NEEDS(exits, hearken_scene_set_exits(scene, NULL));
  NEEDS(scene, hearken_scene_set_places(NULL, places));
  NEEDS(places, hearken_scene_set_places(scene, NULL));
  NEEDS(scene, hearken_scene_set_topics(NULL, topics));
  NEEDS(topics, hearken_scene_set_topics(scene, NULL));
  NEEDS(scene, hearken_scene_set_back(NULL, "net"));
  NEEDS(direction, hearken_scene_set_back(scene, NULL));
  NEEDS(scene, hearken_scene_set_sets(NULL, list, 1));
  NEEDS(sets, hearken_scene_set_sets(scene, NULL, 1));
  NEEDS(scene, hearken_scene_set_text(NULL, "net"));
  NEEDS(text, hearken_scene_set_text(scene, NULL));
  NEEDS(result, hearken_result_to_json(NULL));
  NEEDS(lexicon, hearken_session_new(NULL));
  NEEDS(session, hearken_session_copy(NULL));
  NEEDS(session, hearken_session_parse(NULL, "net", scene));
  NEEDS(input, hearken_session_parse(session, NULL, scene));
  NEEDS(scene, hearken_session_parse(session, "net", NULL));
  NEEDS(session, hearken_session_next(NULL, scene));
  NEEDS(scene, hearken_session_next(session, NULL));
  NEEDS(session, hearken_session_complete(NULL, "net", scene));
  NEEDS(partial, hearken_session_complete(session, NULL, scene));
  NEEDS(scene, hearken_session_complete(session, "net", NULL));
  NEEDS(session, hearken_session_mention(NULL, list, 1, scene));
  NEEDS(ids, hearken_session_mention(session, NULL, 1, scene));
  NEEDS(scene, hearken_session_mention(session, list, 1, NULL));
  NEEDS(session, hearken_session_ask(NULL, "net", list, 1));
  NEEDS(prompt, hearken_session_ask(session, NULL, list, 1));
  NEEDS(labels, hearken_session_ask(session, "net", NULL, 1));
  NEEDS(session, hearken_session_confirm(NULL, "net"));
  NEEDS(prompt, hearken_session_confirm(session, NULL));
  NEEDS(session, hearken_session_ask_text(NULL, "net"));
  NEEDS(prompt, hearken_session_ask_text(session, NULL));
  NEEDS(session, hearken_session_ask_json(NULL, "net"));
  NEEDS(json, hearken_session_ask_json(session, NULL));
  NEEDS(session, hearken_session_start_conversation(NULL, "net"));
  NEEDS(partner, hearken_session_start_conversation(session, NULL));
  NEEDS(session, hearken_session_end_conversation(NULL));
  NEEDS(session, hearken_session_talking_to(NULL));
  NEEDS(session, hearken_session_reset(NULL));
  NEEDS(session, hearken_session_save(NULL));
  NEEDS(session, hearken_session_restore(NULL, "net", scene));
  NEEDS(state, hearken_session_restore(session, NULL, scene));
  NEEDS(scene, hearken_session_restore(session, "net", NULL));
  NEEDS(session, hearken_session_set(NULL, 1, 1));
  NEEDS(session, hearken_session_set_stage(NULL, "net", true));
  NEEDS(stage, hearken_session_set_stage(session, NULL, true));
  NEEDS(session, hearken_session_set_prefer(NULL, NULL, NULL));
  NEEDS(lexicon, hearken_server_new(NULL, 1, 1, 1));
  NEEDS(server, hearken_server_answer(NULL, "net"));
  NEEDS(request, hearken_server_answer(server, NULL));

  hearken_entity_free(entity);
  hearken_exits_free(exits);
  hearken_places_free(places);
  hearken_topics_free(topics);
  hearken_world_free(world);
  hearken_server_free(server);
}

void test_nulls(void) { run(null_is_refused_by_name); }
