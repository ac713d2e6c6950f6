#include <string.h>

#include "check.h"

#define FAILS(call, failure, words) \
  CHECK(!(call) && hearken_last_failure() == (failure) && strstr(hearken_last_error(), words))

static void bad_data_is_named_with_its_place_and_cause(void) {
  FAILS(hearken_lexicon_with_json(lexicon, "{\"actons\": {}}"), HEARKEN_BAD_DATA, "did you mean \"actions\"");
  FAILS(hearken_lexicon_with_file(lexicon, "no/such.json"), HEARKEN_BAD_DATA, "no/such.json");
  FAILS(hearken_scene_from_file(lexicon, "corpora"), HEARKEN_BAD_DATA, "corpora");
  FAILS(hearken_scene_from_json(lexicon, "{\n\"entities\": ["), HEARKEN_BAD_DATA, "line 2");
  FAILS(hearken_scene_from_json(lexicon, "{\"entities\": [{\"id\": \"a\"}]}"), HEARKEN_BAD_DATA,
        "entities[0]");
  FAILS(hearken_session_ask(session, "Sell which?", NULL, 0), HEARKEN_BAD_DATA, "at least one");
  FAILS(hearken_session_ask_json(session, "{}"), HEARKEN_BAD_DATA, "prompt");
  FAILS(hearken_scene_set_back(scene, "nroth"), HEARKEN_BAD_DATA, "did you mean \"north\"");
}

static void unknown_ids(void) {
  FAILS(hearken_scene_place(scene, "ghost", HEARKEN_HERE), HEARKEN_BAD_DATA, "ghost");
  FAILS(hearken_scene_remove(scene, "wraith"), HEARKEN_BAD_DATA, "wraith");
  FAILS(hearken_scene_set_trait(scene, "ghoul", "open", true), HEARKEN_BAD_DATA, "ghoul");
  FAILS(hearken_scene_definite_name(scene, "shade"), HEARKEN_BAD_DATA, "shade");
  FAILS(hearken_scene_set_self(scene, "spectre"), HEARKEN_BAD_DATA, "spectre");
}

static void bad_arguments(void) {
  FAILS(hearken_scene_place(scene, "net", 7), HEARKEN_BAD_ARGUMENT, "hearken_scene_place: at is not");
  FAILS(hearken_scene_place(scene, "net", -1), HEARKEN_BAD_ARGUMENT, "hearken_at");
  FAILS(hearken_session_set(session, 0, 1), HEARKEN_BAD_ARGUMENT, "hearken_setting");
  FAILS(hearken_session_set(session, HEARKEN_COUNT_FROM, 2), HEARKEN_BAD_ARGUMENT, "0 or 1");
  FAILS(hearken_session_set(session, HEARKEN_LINE_BYTES, 0), HEARKEN_BAD_ARGUMENT, "at least 1");
  FAILS(hearken_session_set_stage(session, "grammar", false), HEARKEN_BAD_ARGUMENT, "\"grammar\"");
  FAILS(hearken_server_new(lexicon, 0, 1025, 0), HEARKEN_BAD_ARGUMENT, "1024");
  const char* ids[] = {"net", NULL};
  FAILS(hearken_session_mention(session, ids, 2, scene), HEARKEN_BAD_ARGUMENT, "ids[1] is NULL");

  hearken_lexicon* other = hearken_lexicon_with_json(lexicon, "{}");
  hearken_scene* foreign = hearken_scene_new(other);
  FAILS(hearken_session_parse(session, "look", foreign), HEARKEN_BAD_ARGUMENT, "different lexicons");
  hearken_scene_free(foreign);
  hearken_lexicon_free(other);
}

static void an_exception_that_is_not_ours_stays_inside(void) {
  const char* ids[] = {"net"};
  /* No vector can be this long, which is known before any id is read. */
  FAILS(hearken_session_mention(session, ids, SIZE_MAX, scene), HEARKEN_INTERNAL_FAILURE,
        "hearken_session_mention");
}

static void a_failure_changes_nothing(void) {
  hearken_entity* entity = hearken_entity_new("chest", "coffer");
  CHECK(hearken_entity_set_in(entity, "net"));
  FAILS(hearken_scene_add(scene, entity), HEARKEN_BAD_DATA, "cycle");
  hearken_entity_free(entity);
  CHECK_TEXT(gist("x sea chest"), "chest");

  hearken_exits* exits = hearken_exits_new();
  CHECK(hearken_exits_add(exits, "up", "trapdoor", NULL, NULL, 0));
  FAILS(hearken_scene_set_exits(scene, exits), HEARKEN_BAD_DATA, "exits[0].door");
  hearken_exits_free(exits);
  CHECK_TEXT(hearken_command_direction(command_of("stone steps")), "down");

  CHECK_TEXT(gist("take key"), "which");
  FAILS(hearken_session_restore(session, "{\"version\": 99}", scene), HEARKEN_BAD_DATA, "version");
  CHECK_TEXT(gist("2"), "rusty_key");
}

void test_failures(void) {
  run(bad_data_is_named_with_its_place_and_cause);
  run(unknown_ids);
  run(bad_arguments);
  run(an_exception_that_is_not_ours_stays_inside);
  run(a_failure_changes_nothing);
}
