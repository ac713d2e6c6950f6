#include "check.h"

static void check_name(const char* id, const char* expected) {
  char* name = hearken_scene_definite_name(scene, id);
  CHECK_TEXT(name, expected);
  hearken_string_free(name);
}

static void an_entity_is_known_by_each_of_its_fields(void) {
  hearken_entity* entity = hearken_entity_new("bait", "lugworm");
  CHECK(hearken_entity_add_name(entity, "bait") && hearken_entity_add_adj(entity, "slimy"));
  CHECK(hearken_entity_add_supp(entity, "bristles") && hearken_entity_add_plural(entity, "wrigglers"));
  CHECK(hearken_entity_add_trait(entity, "female") && hearken_entity_set_in(entity, "chest"));
  CHECK(hearken_entity_set_article(entity, "some") && hearken_entity_set_count(entity, 12));
  CHECK(hearken_scene_add(scene, entity));
  hearken_entity_free(entity);

  const char* lines[] = {"x slimy bait", "x bristles", "take wrigglers", "x her", "x lugworm in chest"};
  for (int i = 0; i < 5; ++i) CHECK_TEXT(gist(lines[i]), "bait");
  CHECK(hearken_command_number(command_of("take 5 lugworms")) == 5);
  check_name("bait", "some lugworm");

  entity = hearken_entity_new("gold_key", "gold key");
  CHECK(hearken_entity_set_priority(entity, 1) && hearken_entity_set_at(entity, HEARKEN_WORN));
  CHECK(hearken_scene_add(scene, entity));
  hearken_entity_free(entity);
  CHECK_TEXT(gist("x key"), "gold_key");
  CHECK(hearken_scene_at(scene, "gold_key") == HEARKEN_WORN);
}

static void things_move_change_and_go(void) {
  const char* outcomes[] = {"net", "net", "net", "cannot_see", "not_here", "unknown_noun"};
  for (hearken_at at = HEARKEN_HELD; at <= HEARKEN_HIDDEN; ++at) {
    CHECK(hearken_scene_place(scene, "net", at) && hearken_scene_at(scene, "net") == at);
    CHECK_TEXT(gist("x fishing net"), outcomes[at - HEARKEN_HELD]);
  }
  CHECK(hearken_scene_place(scene, "net", HEARKEN_UNPLACED) &&
        hearken_scene_at(scene, "net") == HEARKEN_HERE);

  hearken_scene* before = hearken_scene_copy(scene);
  CHECK(hearken_scene_set_trait(scene, "chest", "closed", true));
  CHECK(hearken_scene_at(scene, "net") == HEARKEN_HIDDEN && hearken_scene_at(before, "net") == HEARKEN_HERE);
  hearken_scene_free(before);

  CHECK(hearken_scene_remove(scene, "brass_key"));
  CHECK_TEXT(gist("x key"), "rusty_key");
}

static void surroundings(void) {
  const char* words[] = {"slipway"};
  hearken_exits* exits = hearken_exits_new();
  CHECK(hearken_exits_add(exits, "w", NULL, NULL, words, 1) &&
        hearken_exits_add(exits, "up", "door", "loft", NULL, 0));
  hearken_places* places = hearken_places_new();
  CHECK(hearken_places_add(places, "loft", "sail loft", "up") &&
        hearken_places_add(places, "moon", "moon", NULL));
  hearken_topics* topics = hearken_topics_new();
  CHECK(hearken_topics_add(topics, "launching", words, 1));
  CHECK(hearken_scene_set_exits(scene, exits) && hearken_scene_set_places(scene, places));
  CHECK(hearken_scene_set_topics(scene, topics) && hearken_scene_set_back(scene, "se"));
  hearken_exits_free(exits);
  hearken_places_free(places);
  hearken_topics_free(topics);

  CHECK_TEXT(hearken_command_direction(command_of("slipway")), "west");
  CHECK_TEXT(hearken_command_direction(command_of("go to sail loft")), "up");
  CHECK_TEXT(gist("go to moon"), "no_exit");
  CHECK_TEXT(hearken_command_direction(command_of("go back")), "southeast");
  CHECK_TEXT(hearken_command_topic(command_of("ask ferryman about slipway"), 0), "launching");

  const char* sets[] = {"wizard"};
  CHECK(!command_of("scry skiff") && hearken_scene_set_sets(scene, sets, 1));
  CHECK_TEXT(gist("scry skiff"), "skiff");
  CHECK(hearken_scene_set_text(scene, "Gulls wheel overhead.") && hearken_scene_set_self(scene, "ferryman"));
  CHECK_TEXT(gist("x gulls"), "unimportant");
  CHECK_TEXT(gist("x myself"), "ferryman");
}

static void scenes_share_a_world_and_outlive_it(void) {
  hearken_world* world = hearken_world_new(lexicon);
  hearken_entity* box = hearken_entity_new("box", "tin box");
  hearken_entity* hook = hearken_entity_new("hook", "hook");
  CHECK(hearken_entity_set_in(hook, "box") && hearken_world_put(world, box) &&
        hearken_world_put(world, hook));
  hearken_entity_free(box);
  hearken_entity_free(hook);

  hearken_scene* stranger = hearken_scene_of_world(world);
  hearken_scene_free(scene);
  scene = hearken_scene_of_world(world);
  CHECK(hearken_scene_place(scene, "box", HEARKEN_HERE) &&
        hearken_scene_at(stranger, "hook") == HEARKEN_HIDDEN);
  hearken_scene_free(stranger);
  CHECK_TEXT(gist("take hook"), "hook");
  CHECK(hearken_world_set_trait(world, "box", "closed", true));
  CHECK_TEXT(gist("take hook"), "unknown_noun");
  CHECK(hearken_world_remove(world, "hook") && !hearken_world_remove(world, "hook"));

  hearken_world_free(world);
  check_name("box", "the tin box");
}

static void verbs_are_added_in_play(void) {
  hearken_world* world = hearken_world_new(lexicon);
  hearken_scene_free(scene);
  scene = hearken_scene_of_world(world);
  CHECK(hearken_scene_set_json(scene, "{\"entities\": [{\"id\": \"rat\", \"label\": \"rat\"}]}"));
  CHECK(hearken_world_add_layer(world, "{\"actions\": {\"hex\": [\"hex <noun>\"]}}"));
  CHECK(hearken_scene_add_layer(scene, "{\"synonyms\": {\"jinx\": \"hex\"}}"));
  CHECK(hearken_session_add_layer(session, "{\"synonyms\": {\"blight\": \"jinx\"}}", scene));
  CHECK(!hearken_world_add_layer(world, "{\"action\": {}}") && hearken_last_failure() == HEARKEN_BAD_DATA);
  CHECK_TEXT(hearken_command_action(command_of("blight rat")), "hex");

  CHECK(hearken_scene_place(scene, "rat", HEARKEN_AWAY));
  hearken_ids* lists[] = {hearken_world_entities(world), hearken_scene_entities(scene),
                          hearken_scene_in_scope(scene)};
  CHECK_TEXT(hearken_ids_at(lists[0], 1), "rat");
  CHECK_TEXT(hearken_ids_at(lists[1], 1), "rat");
  CHECK(hearken_ids_at(lists[2], 0) && !hearken_ids_at(lists[2], 1));
  for (size_t i = 0; i < 3; ++i) hearken_ids_free(lists[i]);
  hearken_world_free(world);
}

void test_scenes(void) {
  run(verbs_are_added_in_play);
  run(an_entity_is_known_by_each_of_its_fields);
  run(things_move_change_and_go);
  run(surroundings);
  run(scenes_share_a_world_and_outlive_it);
}
