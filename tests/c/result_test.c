#include <string.h>

#include "check.h"

static void a_repaired_command(void) {
  const hearken_result* result = type("please grba the lantern and the net");
  const hearken_command* command = hearken_result_command(result);
  CHECK(hearken_result_kind(result) == HEARKEN_COMMAND);
  CHECK_TEXT(hearken_command_action(command), "take");
  CHECK_TEXT(hearken_command_verb(command), "grab");
  CHECK_TEXT(hearken_command_noun(command, 0), "lantern");
  CHECK_TEXT(hearken_command_noun(command, 1), "net");
  CHECK(!hearken_command_noun(command, 2) && !hearken_command_second(command, 0));
  CHECK_TEXT(hearken_command_fallback(command), "pull");
  CHECK_TEXT(hearken_command_understood(command), "take the storm lantern and the fishing net");
  CHECK(!hearken_command_has_number(command) && !hearken_result_more(result) &&
        !hearken_result_speech(result));

  result = type("x lantren");
  CHECK_TEXT(hearken_result_message(result), "(examine the storm lantern)");
  CHECK_TEXT(hearken_result_message_id(result), "understood");
  CHECK_TEXT(hearken_result_message_argument(result, "understood"), "examine the storm lantern");
  CHECK_TEXT(hearken_result_message_argument(result, "other"), "");
  const hearken_repair* repair = hearken_result_repair(result, 0);
  CHECK_TEXT(hearken_repair_stage(repair), "spelling");
  CHECK_TEXT(hearken_repair_from(repair), "lantren");
  CHECK_TEXT(hearken_repair_to(repair), "lantern");
  CHECK(hearken_repair_begin(repair) == 2 && hearken_repair_end(repair) == 9);
  CHECK(!hearken_result_repair(result, 1));
}

static void the_other_fields_of_a_command(void) {
  CHECK_TEXT(hearken_command_second(command_of("give ferryman the pear"), 0), "ferryman");
  CHECK_TEXT(hearken_command_actor(command_of("ferryman, open the door")), "ferryman");
  CHECK_TEXT(hearken_command_slot(command_of("cast frost at net"), "spell", 0), "frost");
  CHECK(!hearken_command_slot(command_of("cast frost at net"), "wand", 0));

  const hearken_command* command = command_of("go to the jetty");
  CHECK_TEXT(hearken_command_direction(command), "down");
  CHECK_TEXT(hearken_command_place(command), "jetty");
  command = command_of("ask ferryman about the Weather");
  CHECK_TEXT(hearken_command_text(command), "the Weather");
  CHECK_TEXT(hearken_command_topic(command, 0), "storm");
  command = command_of("type 407");
  CHECK(hearken_command_has_number(command) && hearken_command_number(command) == 407);
}

static void a_question(void) {
  const hearken_result* result = type("take key");
  CHECK(hearken_result_kind(result) == HEARKEN_QUESTION && !hearken_result_command(result));
  CHECK_TEXT(hearken_result_question(result), "which");
  CHECK_TEXT(hearken_result_option_label(result, 1), "the rusty key");
  CHECK_TEXT(hearken_command_noun(hearken_result_option_command(result, 1), 0), "rusty_key");
  CHECK(!hearken_result_option_label(result, 2) && !hearken_result_option_command(result, 2));
  CHECK(hearken_result_kind(type("cancel")) == HEARKEN_NONE);
  CHECK_TEXT(gist("hti man"), "confirm");
}

static void an_error(void) {
  const hearken_result* result = type("x boat");
  CHECK(hearken_result_kind(result) == HEARKEN_ERROR);
  CHECK_TEXT(hearken_result_error(result), "not_here");
  CHECK_TEXT(hearken_result_error_noun(result, 0), "skiff");
  CHECK_TEXT(gist("take \xff"), "bad_text");
}

static void speech(void) {
  const hearken_result* result = type("hello");
  CHECK(hearken_result_kind(result) == HEARKEN_SPEECH);
  CHECK_TEXT(hearken_result_talking_to(result), "ferryman");
  CHECK(!hearken_speech_order(hearken_result_speech(result)));

  const hearken_speech* said = hearken_result_speech(type("Please give me the pipe"));
  CHECK_TEXT(hearken_speech_text(said), "Please give me the pipe");
  CHECK_TEXT(hearken_speech_to(said), "ferryman");
  CHECK_TEXT(hearken_speech_manner(said), "say");
  CHECK_TEXT(hearken_speech_main_act(said), "request");
  CHECK_TEXT(hearken_speech_act(said, 0), "request");
  CHECK(hearken_speech_polite(said));
  CHECK_TEXT(hearken_command_noun(hearken_speech_order(said), 0), "pipe");

  said = hearken_result_speech(type("what price, you stupid fool?"));
  CHECK_TEXT(hearken_speech_tone(said), "hostile");
  CHECK(hearken_speech_strength(said) > 0 && !hearken_speech_polite(said));
  CHECK_TEXT(hearken_speech_keyword(said, 0), "price");
  CHECK_TEXT(hearken_speech_topic(said, 0), "fare");
  CHECK_TEXT(hearken_speech_manner(hearken_result_speech(type("shout ahoy"))), "shout");
}

static void what_is_absent_reads_as_empty(void) {
  const hearken_result* results[] = {type("wait"), NULL};
  for (int i = 0; i < 2; ++i) {
    const hearken_result* result = results[i];
    CHECK(!*hearken_result_message(result) && !*hearken_result_message_argument(result, NULL));
    CHECK(!*hearken_result_question(result) && !*hearken_result_error(result));
    CHECK(!hearken_result_option_label(result, 0) && !hearken_result_error_noun(result, 0));
    CHECK(!hearken_result_repair(result, 0) && !*hearken_result_talking_to(result));
  }
  CHECK(hearken_result_kind(NULL) == HEARKEN_NONE && !hearken_result_command(NULL));
  CHECK(!*hearken_command_action(NULL) && !hearken_command_slot(NULL, NULL, 0) &&
        !hearken_command_number(NULL));
  CHECK(!*hearken_speech_manner(NULL) && !*hearken_speech_tone(NULL) && !hearken_speech_order(NULL));
  CHECK(!*hearken_repair_stage(NULL) && !hearken_completions_word(NULL, 0) &&
        !hearken_completions_begin(NULL));
  CHECK(hearken_last_failure() == HEARKEN_NO_FAILURE);
}

static void a_server_writes_what_to_json_does(void) {
  hearken_server* server = hearken_server_new(lexicon, 40, 2, 1);
  char* answer = hearken_server_answer(server, "{\"input\": \"go nrth\"}");
  char* json = hearken_result_to_json(type("go nrth"));
  CHECK(strstr(json, "\"direction\":\"north\""));
  CHECK_TEXT(answer, json);
  hearken_string_free(answer);
  hearken_string_free(json);

  const char* past_a_limit[] = {"{\"input\": \"a line that is over forty bytes long\"}", "{\"id\": [[[1]]]}",
                                "{\"session\": \"second\"}"};
  for (int i = 0; i < 3; ++i) {
    answer = hearken_server_answer(server, past_a_limit[i]);
    CHECK(strstr(answer, "bad_request"));
    hearken_string_free(answer);
  }
  hearken_server_free(server);
}

static void words_are_made_safe_to_show(void) {
  char* safe = hearken_printable("hi\x1b[2J\xff!");
  CHECK_TEXT(safe, "hi [2J !");
  hearken_string_free(safe);
}

void test_results(void) {
  run(words_are_made_safe_to_show);
  run(what_is_absent_reads_as_empty);
  run(a_repaired_command);
  run(the_other_fields_of_a_command);
  run(a_question);
  run(an_error);
  run(speech);
  run(a_server_writes_what_to_json_does);
}
