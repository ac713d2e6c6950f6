/* Dialogue, quests, languages, hints, the speller and the analyzer. */
#include <string.h>

#include "check.h"

static hearken_player* player;
static hearken_facts* facts;
static hearken_reply* last_reply;

static const hearken_reply* keep_reply(hearken_reply* reply) {
  hearken_reply_free(last_reply);
  last_reply = reply;
  return reply;
}

static const hearken_reply* say(const char* line) {
  const hearken_reply* reply = keep_reply(hearken_player_respond(player, type(line), scene, facts));
  if (hearken_reply_ends(reply)) {
    hearken_session_end_conversation(session);
  } else if (*hearken_reply_character(reply)) {
    hearken_session_start_conversation(session, hearken_reply_character(reply));
  }
  return reply;
}

/* It frees the text. */
static bool has(char* text, const char* part) {
  const bool found = text && strstr(text, part);
  hearken_string_free(text);
  return found;
}

static void begin(hearken_script* script, const char* room) {
  hearken_topics* topics = hearken_script_topics(script);
  CHECK(hearken_scene_set_json(scene, room) && hearken_scene_set_topics(scene, topics));
  player = hearken_player_new(script);
  facts = hearken_facts_new();
  hearken_topics_free(topics);
  hearken_script_free(script);
}

static void end(void) {
  keep_reply(NULL);
  hearken_player_free(player);
  hearken_facts_free(facts);
}

static void the_millers_quest(void) {
  const char* file = "docs/dialogue/miller.json";
  begin(
      hearken_script_from_files(&file, 1, "{\"conditions\": [\"night\"], \"effects\": [\"pay\", \"open\"]}"),
      "{\"entities\": [{\"id\": \"miller\", \"label\": \"Marta\", \"is\": [\"person\", \"female\"]},"
      "{\"id\": \"tail#2\", \"label\": \"rat's tail\", \"at\": \"hidden\"}]}");
  CHECK(hearken_facts_set_player(facts, "Wren") && hearken_facts_set_reference(facts, "tail#2", "tail"));

  CHECK_TEXT(hearken_reply_character(say("wait")), "");
  CHECK_TEXT(hearken_reply_choice(say("Good morning"), 1), "the mill");
  CHECK_TEXT(hearken_reply_choice_topic(last_reply, 1), "mill");
  CHECK(hearken_reply_choice_number(last_reply, 1) == 2 && !hearken_reply_choice(last_reply, 2));
  CHECK_TEXT(hearken_reply_words(say("Any trouble with vermin?")),
             "They're in my cellar. Will you clear them out?");
  CHECK_TEXT(hearken_reply_news_kind(say("Gladly"), 0), "accepted");
  CHECK_TEXT(hearken_reply_news_quest(last_reply, 0), "cellar");
  keep_reply(hearken_player_record(player, "defeat", "rat", NULL, NULL));
  CHECK_TEXT(hearken_reply_news(last_reply, 0), "Rats in the cellar: Kill rats (1/2)");
  CHECK(has(hearken_player_quest_log(player, scene, facts), "Kill rats"));
  CHECK(has(hearken_player_journal(player, scene, facts), "\"have\":1,\"need\":2"));

  hearken_player* earlier = hearken_player_copy(player);
  keep_reply(hearken_player_record(player, "defeat", "rat", NULL, NULL));
  CHECK(hearken_player_quest_stage(player, "cellar") == 2 &&
        hearken_player_quest_stage(earlier, "cellar") == 1);
  char* saved = hearken_player_save(player);
  hearken_player_free(player);
  player = earlier;
  CHECK(!hearken_player_restore(player, "{}") && hearken_player_restore(player, saved));
  hearken_string_free(saved);

  CHECK(hearken_scene_place(scene, "tail#2", HEARKEN_HELD));
  CHECK_TEXT(hearken_reply_taken(say("give marta the tail"), 0), "tail#2");
  CHECK(hearken_reply_taken_count(last_reply, 0) == 1 && hearken_reply_taken_count(last_reply, 1) == 0);
  CHECK_TEXT(hearken_reply_effect(last_reply, 0), "pay");
  CHECK_TEXT(hearken_reply_effect_argument(last_reply, 0), "5");
  CHECK(has(hearken_reply_to_json(last_reply), "\"effects\":[{\"name\":\"pay\""));
  CHECK_TEXT(hearken_player_quest_status(player, "cellar"), "done");

  CHECK(hearken_facts_set_condition(facts, "night", true));
  CHECK(!strstr(hearken_reply_words(say("What's in the loft?")), "ladder"));
  CHECK(hearken_facts_set_condition(facts, "night", false));
  say("What's in the loft?");
  CHECK_TEXT(hearken_reply_text(say("Yes please")), "Marta says, \"Up you go, Wren.\"");
  CHECK_TEXT(hearken_reply_narration(say("You stupid old fool")), "Marta turns her back.");
  CHECK(hearken_reply_ends(last_reply));
  end();
}

static void a_guard_who_speaks_goblin(void) {
  begin(hearken_script_from_json(
            "{\"factions\": {\"watch\": {}}, \"languages\": {\"goblin\": {\"syllables\": [\"zuk\"]}},"
            "\"characters\": {\"guard\": {\"name\": \"Gub\", \"language\": \"goblin\", \"rules\": ["
            "{\"act\": \"greeting\", \"say\": \"{{cry}}\", \"do\": \"remember met\"},"
            "{\"order\": \"jump\", \"obey\": true, \"say\": \"Up.\"}]}}}",
            "{\"fields\": [\"cry\"]}"),
        "{\"entities\": [{\"id\": \"guard\", \"label\": \"Gub\", \"is\": [\"person\"]}]}");
  CHECK(hearken_facts_set_field(facts, "cry", "Ho"));
  keep_reply(hearken_player_greet(player, "guard", scene, facts));
  CHECK_TEXT(hearken_reply_speech(last_reply), "Gub says, \"Zuk\"");
  CHECK_TEXT(hearken_reply_language(last_reply), "goblin");
  CHECK(hearken_player_remembers(player, "met") && hearken_player_end_conversation(player));
  CHECK_TEXT(hearken_command_action(hearken_reply_order(say("gub, jump"))), "jump");

  const char* syllable = "ee";
  CHECK(has(hearken_garble("elvish", &syllable, 1, "go", 0), "ee"));
  CHECK(hearken_player_set_skill(player, "goblin", 100) && hearken_player_skill(player, "goblin") == 100);
  CHECK(has(hearken_player_hear(player, "goblin", "water"), "water"));
  CHECK(hearken_player_set_attitude(player, "guard", 500) && hearken_player_attitude(player, "guard") == 100);
  CHECK(hearken_player_set_standing(player, "watch", 4) && hearken_player_standing(player, "watch") == 4);
  CHECK(hearken_facts_set_activity(facts, "guard", "resting") && hearken_reply_ends(say("talk to gub")));

  CHECK(!hearken_facts_set_activity(facts, "guard", "asleep") && hearken_last_failure() == HEARKEN_BAD_DATA);
  CHECK(!hearken_player_record(player, "slay", "rat", NULL, NULL) &&
        hearken_last_failure() == HEARKEN_BAD_ARGUMENT);
  CHECK(!hearken_player_respond(player, NULL, scene, facts) &&
        !hearken_player_greet(NULL, "guard", scene, facts));
  CHECK(!hearken_garble("elvish", NULL, 0, "go", 101) && !hearken_script_from_json("{\"topix\": {}}", NULL));
  CHECK(!*hearken_reply_text(NULL) && !hearken_reply_news_kind(NULL, 0) && !hearken_reply_order(NULL));
  end();
}

static void a_hint_is_taken(void) {
  hearken_book* book = hearken_book_from_json(
      "{\"puzzles\": [{\"id\": \"calm\", \"title\": \"calming the dog\", \"at\": \"dog\", \"needs\": "
      "[\"bone\"],"
      "\"solved\": \"dog_fed\"}]}");
  hearken_adviser* adviser = hearken_adviser_new(book);
  hearken_book_free(book);
  facts = hearken_facts_new();
  CHECK(hearken_facts_update(
      facts,
      "{\"here\": \"yard\", \"rooms\": {\"yard\": {\"name\": \"the yard\", \"visited\": true}}, \"things\": {"
      "\"dog\": {\"name\": \"the dog\", \"rooms\": [\"yard\"], \"seen\": true},"
      "\"bone\": {\"name\": \"the bone\", \"seen\": true, \"carried\": true}}}"));

  hearken_offer* offer = hearken_adviser_open_puzzles(adviser, facts);
  CHECK_TEXT(hearken_offer_subject(offer, 0), "calm");
  CHECK_TEXT(hearken_offer_subject_title(offer, 0), "calming the dog");
  CHECK(!hearken_adviser_give(adviser, offer) && !*hearken_offer_rung(offer));
  const char* rungs[] = {"goal", "look", "constraint", "command"};
  for (size_t i = 0; i < 4; ++i) {
    hearken_offer_free(offer);
    offer = hearken_adviser_offer(adviser, "dog", facts);
    CHECK_TEXT(hearken_offer_rung(offer), rungs[i]);
    CHECK(*hearken_offer_text(offer) && *hearken_offer_hint(offer) && hearken_adviser_give(adviser, offer));
  }
  CHECK_TEXT(hearken_offer_command(offer), "use the bone on the dog");
  CHECK(hearken_offer_given(offer, 2) && !hearken_offer_given(offer, 3));

  char* saved = hearken_adviser_save(adviser);
  CHECK(hearken_adviser_restore(adviser, "[]") && hearken_adviser_hints_given(adviser) == 0);
  CHECK(hearken_adviser_restore(adviser, saved) && !hearken_adviser_restore(adviser, "[{}]"));
  CHECK(hearken_adviser_hints_given(adviser) == 4);
  CHECK(!hearken_book_from_file("no such file") && !hearken_adviser_offer(adviser, "", NULL));
  hearken_string_free(saved);
  hearken_offer_free(offer);
  hearken_adviser_free(adviser);
  hearken_facts_free(facts);
}

static void words_are_spelt_and_analysed(void) {
  const char* words[] = {"lantern", "ladder"};
  hearken_speller* speller = hearken_speller_new(words, 2, NULL, 0);
  hearken_spelling* spelling = hearken_speller_check(speller, "lantren");
  CHECK_TEXT(hearken_spelling_advice(spelling), "correct");
  CHECK_TEXT(hearken_spelling_suggestion(spelling, 0), "lantern");
  CHECK(hearken_spelling_confidence(spelling, 0) > 0.5 && !hearken_spelling_suggestion(spelling, 5));
  hearken_spelling_free(spelling);
  hearken_speller_free(speller);

  const hearken_speech* speech =
      hearken_result_speech(keep(hearken_analyze(lexicon, "Please hand me the lamp", NULL)));
  CHECK_TEXT(hearken_speech_main_act(speech), "request");
  CHECK_TEXT(hearken_speech_request(speech), "hand me the lamp");
}

void test_stories(void) {
  run(the_millers_quest);
  run(a_guard_who_speaks_goblin);
  run(a_hint_is_taken);
  run(words_are_spelt_and_analysed);
}
