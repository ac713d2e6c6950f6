#include <string.h>

#include "check.h"

/* Ends the session, and carries on in a new one. */
static void start_afresh(void) {
  char* state = hearken_session_save(session);
  hearken_session_free(session);
  session = hearken_session_new(lexicon);
  CHECK(hearken_session_restore(session, state, scene));
  hearken_string_free(state);
}

static void a_saved_state_goes_on_in_a_new_session(void) {
  CHECK_TEXT(gist("take key then drop it"), "which");
  start_afresh();
  CHECK(hearken_result_more(type("rusty")));
  start_afresh();
  const hearken_command* command = hearken_result_command(keep(hearken_session_next(session, scene)));
  CHECK_TEXT(hearken_command_understood(command), "drop the rusty key");

  CHECK(hearken_session_start_conversation(session, "ferryman"));
  start_afresh();
  CHECK_TEXT(hearken_session_talking_to(session), "ferryman");
  CHECK(hearken_session_end_conversation(session));
  CHECK_TEXT(hearken_session_talking_to(session), "");
}

static void a_copy_keeps_what_a_reset_forgets(void) {
  const char* ids[] = {"net"};
  CHECK(hearken_session_mention(session, ids, 1, scene));
  hearken_session* copy = hearken_session_copy(session);
  CHECK(hearken_session_reset(session));
  CHECK_TEXT(gist("take it"), "no_referent");
  hearken_session_free(session);
  session = copy;
  CHECK_TEXT(gist("take it"), "net");
}

static void the_host_asks(void) {
  const char* shores[] = {"near shore", "far shore"};
  CHECK_TEXT(hearken_result_message(keep(hearken_session_ask(session, "Where?", shores, 2))),
             "Where? (1) near shore or (2) far shore");
  CHECK(hearken_command_number(command_of("far")) == 2);

  CHECK_TEXT(hearken_result_question(keep(hearken_session_confirm(session, "Sure?"))), "confirm");
  CHECK_TEXT(hearken_command_action(command_of("y")), "yes");

  CHECK(keep(hearken_session_ask_json(session,
                                      "{\"prompt\": \"Pay?\", \"options\": [{\"label\": \"in kind\", "
                                      "\"action\": \"give\", \"noun\": [\"pear\"]}]}")));
  CHECK_TEXT(gist("1"), "pear");
}

static void completion(void) {
  hearken_completions* completions = hearken_session_complete(session, "take the lant", scene);
  CHECK(hearken_completions_begin(completions) == 9 && !hearken_completions_word(completions, 1));
  CHECK_TEXT(hearken_completions_word(completions, 0), "lantern");
  hearken_completions_free(completions);
}

static void settings(void) {
  CHECK(hearken_session_set(session, HEARKEN_TAKE_FIRST, 1));
  CHECK_TEXT(gist("take key"), "brass_key");
  CHECK(hearken_session_set(session, HEARKEN_COUNT_FROM, 0));
  CHECK_TEXT(gist("take 1.coin"), "coin2");

  CHECK(hearken_session_set_stage(session, "spelling", false) && !command_of("taek net"));
  CHECK(hearken_session_set_stage(session, "spelling", true) && command_of("taek net"));

  CHECK(hearken_session_set(session, HEARKEN_COMMAND_WORDS, 2));
  CHECK_TEXT(gist("x the net"), "too_long");
  CHECK(command_of("x lantern") && hearken_session_set(session, HEARKEN_LINE_BYTES, 8));
  CHECK_TEXT(gist("x lantern"), "too_long");
  CHECK(hearken_session_start_conversation(session, "ferryman") && hearken_result_speech(type("oh dear")));
  CHECK(hearken_session_set(session, HEARKEN_SPEECH_WORDS, 1));
  CHECK_TEXT(gist("oh dear"), "too_long");
}

static int favour(void* favourite, const char* action, const char* slot, const char* id) {
  return strcmp(action, "take") == 0 && strcmp(slot, "noun") == 0 && strcmp(id, favourite) == 0;
}

static void a_callback_breaks_ties(void) {
  char favourite[] = "rusty_key";
  CHECK(hearken_session_set_prefer(session, favour, favourite));
  CHECK_TEXT(gist("take key"), "rusty_key");
  CHECK(hearken_session_set_prefer(session, NULL, NULL));
  CHECK_TEXT(gist("take key"), "which");
}

static void a_question_takes_free_text(void) {
  CHECK_TEXT(hearken_result_message(keep(hearken_session_ask_text(session, "Name?"))), "Name?");
  CHECK_TEXT(hearken_command_text(command_of("Take Care")), "Take Care");
}

void test_sessions(void) {
  run(a_question_takes_free_text);
  run(a_saved_state_goes_on_in_a_new_session);
  run(a_copy_keeps_what_a_reset_forgets);
  run(the_host_asks);
  run(completion);
  run(settings);
  run(a_callback_breaks_ties);
}
