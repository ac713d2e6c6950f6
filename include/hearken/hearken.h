/* Hearken's C API, for C99 and for any language that can call C. A program built against it runs
 * with every later release.
 *
 * Ownership  A pointer that is returned without const is yours: give it to its type's _free function,
 *            which also takes NULL. Free in any order. A const pointer is borrowed from the handle that
 *            it came from, and lasts as long. Arguments are copied, never kept.
 * Failure    A function that fails returns false or NULL; hearken_last_error() says why. After a bad
 *            argument or bad data, nothing has changed. A NULL argument is a failure unless noted. What a
 *            player types is never one.
 * Text       Strings are UTF-8 and end in NUL. An array with a count of 0 may be NULL.
 * Threads    A lexicon, speller, script, book or result may serve any number of threads, and so may a scene,
 *            a world or facts while nobody changes them. Use other handles from one thread at a time.
 */
#ifndef HEARKEN_HEARKEN_H
#define HEARKEN_HEARKEN_H

/* NOLINTBEGIN(modernize-*): this is C. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hearken/export.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The release of the library that is running, such as "0.1.0". */
HEARKEN_API const char* hearken_version(void);
/** One player's words, safe to show to another: control characters and bad bytes become spaces. */
HEARKEN_API char* hearken_printable(const char* typed);
HEARKEN_API void hearken_string_free(char* string);

/* ---- Failures ---- */

/** Later releases may add more. */
typedef int hearken_failure;
enum {
  HEARKEN_NO_FAILURE = 0,
  HEARKEN_BAD_ARGUMENT = 1, /**< NULL, a number out of range, or handles from different lexicons. */
  HEARKEN_BAD_DATA = 2,     /**< A file, JSON text, entity, id or direction is not valid. */
  HEARKEN_OUT_OF_MEMORY = 3,
  HEARKEN_INTERNAL_FAILURE = 4
};

/** This thread's latest failure. A call that succeeds does not clear it. */
HEARKEN_API hearken_failure hearken_last_failure(void);
/** The same in words, with the source, place and cause. It lasts until this thread's next failure. */
HEARKEN_API const char* hearken_last_error(void);

/* ---- Lexicons: a game's actions, grammar and messages. One never changes. ---- */

typedef struct hearken_lexicon hearken_lexicon;

HEARKEN_API hearken_lexicon* hearken_lexicon_english(void);
/** Each makes a new lexicon: `base` with a layer over it. */
HEARKEN_API hearken_lexicon* hearken_lexicon_with_json(const hearken_lexicon* base, const char* json);
HEARKEN_API hearken_lexicon* hearken_lexicon_with_file(const hearken_lexicon* base, const char* path);
HEARKEN_API void hearken_lexicon_free(hearken_lexicon* lexicon);

/* ---- Entities: a description to add to a scene or a world, with the scene format's fields. ---- */

typedef struct hearken_entity hearken_entity;

/** Where a thing is, as one player knows it. */
typedef int hearken_at;
enum {
  HEARKEN_UNPLACED = 0, /**< Wherever its holder is. */
  HEARKEN_HELD = 1,
  HEARKEN_WORN = 2,
  HEARKEN_HERE = 3,
  HEARKEN_OBSCURED = 4, /**< Present but not perceivable, as in the dark. */
  HEARKEN_AWAY = 5,
  HEARKEN_HIDDEN = 6 /**< Not yet discovered: the parser acts as if it did not exist. */
};

HEARKEN_API hearken_entity* hearken_entity_new(const char* id, const char* label);
HEARKEN_API void hearken_entity_free(hearken_entity* entity);
HEARKEN_API bool hearken_entity_add_name(hearken_entity* entity, const char* phrase);
HEARKEN_API bool hearken_entity_add_adj(hearken_entity* entity, const char* phrase);
HEARKEN_API bool hearken_entity_add_supp(hearken_entity* entity, const char* phrase);
HEARKEN_API bool hearken_entity_add_plural(hearken_entity* entity, const char* phrase);
HEARKEN_API bool hearken_entity_add_trait(hearken_entity* entity, const char* trait);
HEARKEN_API bool hearken_entity_set_at(hearken_entity* entity, hearken_at at);
HEARKEN_API bool hearken_entity_set_in(hearken_entity* entity, const char* holder);
HEARKEN_API bool hearken_entity_set_article(hearken_entity* entity, const char* article);
HEARKEN_API bool hearken_entity_set_count(hearken_entity* entity, int count);
HEARKEN_API bool hearken_entity_set_priority(hearken_entity* entity, int priority);

/* ---- Lists of exits, places and topics, each to be set in a scene as a whole. ---- */

typedef struct hearken_exits hearken_exits;
typedef struct hearken_places hearken_places;
typedef struct hearken_topics hearken_topics;

HEARKEN_API hearken_exits* hearken_exits_new(void);
HEARKEN_API void hearken_exits_free(hearken_exits* exits);
/** `door` is an entity's id and `to` a place's; either may be NULL. `words` are other names for it. */
HEARKEN_API bool hearken_exits_add(hearken_exits* exits, const char* direction, const char* door,
                                   const char* to, const char* const* words, size_t count);
/** The same, for an exit with an id. If it has words, `direction` may be NULL too. */
HEARKEN_API bool hearken_exits_add_with_id(hearken_exits* exits, const char* id, const char* direction,
                                           const char* door, const char* to, const char* const* words,
                                           size_t count);

HEARKEN_API hearken_places* hearken_places_new(void);
HEARKEN_API void hearken_places_free(hearken_places* places);
/** `toward` is the direction of the first step there, or NULL. */
HEARKEN_API bool hearken_places_add(hearken_places* places, const char* id, const char* label,
                                    const char* toward);

HEARKEN_API hearken_topics* hearken_topics_new(void);
HEARKEN_API void hearken_topics_free(hearken_topics* topics);
HEARKEN_API bool hearken_topics_add(hearken_topics* topics, const char* id, const char* const* words,
                                    size_t count);

/* ---- Ids: a list that a function has made. ---- */

typedef struct hearken_ids hearken_ids;

HEARKEN_API void hearken_ids_free(hearken_ids* ids);
/** It counts from 0, and returns NULL past the end. */
HEARKEN_API const char* hearken_ids_at(const hearken_ids* ids, size_t index);

/* ---- Worlds: entities that many players' scenes share. ---- */

typedef struct hearken_world hearken_world;

HEARKEN_API hearken_world* hearken_world_new(const hearken_lexicon* lexicon);
HEARKEN_API void hearken_world_free(hearken_world* world);
/** Adds an entity, or replaces the one with its id. With no `at` or holder, it is hidden until placed. */
HEARKEN_API bool hearken_world_put(hearken_world* world, const hearken_entity* entity);
/** No scene comes to see more than it did, and none loses sight of what the entity held. */
HEARKEN_API bool hearken_world_remove(hearken_world* world, const char* id);
/** Puts an entity in another holder, which it follows from then on, or with "" in none. */
HEARKEN_API bool hearken_world_move(hearken_world* world, const char* id, const char* holder);
HEARKEN_API bool hearken_world_set_trait(hearken_world* world, const char* id, const char* trait, bool has);
/** Adds a lexicon layer during play, for every scene of this world and every session that reads one. */
HEARKEN_API bool hearken_world_add_layer(hearken_world* world, const char* json);
/** Every entity, in scene order. */
HEARKEN_API hearken_ids* hearken_world_entities(const hearken_world* world);

/* ---- Scenes: what one player can refer to. ---- */

typedef struct hearken_scene hearken_scene;

HEARKEN_API hearken_scene* hearken_scene_new(const hearken_lexicon* lexicon);
HEARKEN_API hearken_scene* hearken_scene_from_json(const hearken_lexicon* lexicon, const char* json);
HEARKEN_API hearken_scene* hearken_scene_from_file(const hearken_lexicon* lexicon, const char* path);
/** A light view of a world. Adding, removing and setting traits through it change that world. */
HEARKEN_API hearken_scene* hearken_scene_of_world(hearken_world* world);
HEARKEN_API hearken_scene* hearken_scene_copy(const hearken_scene* scene);
HEARKEN_API void hearken_scene_free(hearken_scene* scene);

/** Replaces all of the scene. Only the words of what has changed are indexed. */
HEARKEN_API bool hearken_scene_set_json(hearken_scene* scene, const char* json);
/** As hearken_world_add_layer(), and for the shared world if there is one. */
HEARKEN_API bool hearken_scene_add_layer(hearken_scene* scene, const char* json);
/** Adds an entity, or replaces the one with its id. A new one with no `at` or holder is here. */
HEARKEN_API bool hearken_scene_add(hearken_scene* scene, const hearken_entity* entity);
HEARKEN_API bool hearken_scene_remove(hearken_scene* scene, const char* id);
/** Puts an entity in another holder, which it follows from then on, or with "" in none. */
HEARKEN_API bool hearken_scene_move(hearken_scene* scene, const char* id, const char* holder);
HEARKEN_API bool hearken_scene_set_trait(hearken_scene* scene, const char* id, const char* trait, bool has);
HEARKEN_API bool hearken_scene_place(hearken_scene* scene, const char* id, hearken_at at);
/** Where an entity is, holders considered. One that does not exist is hidden. 0 is a failure. */
HEARKEN_API hearken_at hearken_scene_at(const hearken_scene* scene, const char* id);
/** In scene order: every entity, hidden ones too, or those that the player can act on now. */
HEARKEN_API hearken_ids* hearken_scene_entities(const hearken_scene* scene);
HEARKEN_API hearken_ids* hearken_scene_in_scope(const hearken_scene* scene);
/** The label with its article, as the parser prints it: "the brass lamp". */
HEARKEN_API char* hearken_scene_definite_name(const hearken_scene* scene, const char* id);

/** The entity that is the player. By default "me", which every scene has. */
HEARKEN_API bool hearken_scene_set_self(hearken_scene* scene, const char* id);
HEARKEN_API bool hearken_scene_set_exits(hearken_scene* scene, const hearken_exits* exits);
HEARKEN_API bool hearken_scene_set_places(hearken_scene* scene, const hearken_places* places);
HEARKEN_API bool hearken_scene_set_topics(hearken_scene* scene, const hearken_topics* topics);
/** The direction of the previous location; "" for none. */
HEARKEN_API bool hearken_scene_set_back(hearken_scene* scene, const char* direction);
/** Enables these named sets of grammar lines, and no others. */
HEARKEN_API bool hearken_scene_set_sets(hearken_scene* scene, const char* const* sets, size_t count);
/** Prose that the player has been shown. Its words are known words. */
HEARKEN_API bool hearken_scene_set_text(hearken_scene* scene, const char* text);

/* ---- Results: what a line meant, with the protocol's fields. ----
 *
 * No reader fails. What is absent reads as "", 0 or false, and so does every field of a NULL handle.
 * A reader with an `index` counts from 0, and returns NULL past the end.
 */

typedef struct hearken_result hearken_result;
typedef struct hearken_command hearken_command;
typedef struct hearken_speech hearken_speech;
typedef struct hearken_repair hearken_repair;

/** There will never be more. */
typedef int hearken_kind;
enum { HEARKEN_NONE = 0, HEARKEN_COMMAND = 1, HEARKEN_QUESTION = 2, HEARKEN_SPEECH = 3, HEARKEN_ERROR = 4 };

HEARKEN_API void hearken_result_free(hearken_result* result);
/** The result as `hearken serve` writes it. Unlike the readers, this can fail. */
HEARKEN_API char* hearken_result_to_json(const hearken_result* result);

HEARKEN_API hearken_kind hearken_result_kind(const hearken_result* result);
/** Words for the player. Show them whenever there are any. */
HEARKEN_API const char* hearken_result_message(const hearken_result* result);
HEARKEN_API const char* hearken_result_message_id(const hearken_result* result);
HEARKEN_API const char* hearken_result_message_argument(const hearken_result* result, const char* name);
HEARKEN_API const hearken_repair* hearken_result_repair(const hearken_result* result, size_t index);
/** The line goes on: act on this result, then call hearken_session_next(). */
HEARKEN_API bool hearken_result_more(const hearken_result* result);
HEARKEN_API const char* hearken_result_talking_to(const hearken_result* result);

/** Each is NULL unless the result is of that kind. */
HEARKEN_API const hearken_command* hearken_result_command(const hearken_result* result);
HEARKEN_API const hearken_speech* hearken_result_speech(const hearken_result* result);

/** "which", "missing", "confirm" or "talk_or_do". */
HEARKEN_API const char* hearken_result_question(const hearken_result* result);
HEARKEN_API const char* hearken_result_option_label(const hearken_result* result, size_t index);
HEARKEN_API const hearken_command* hearken_result_option_command(const hearken_result* result, size_t index);

/** "unknown_noun", "not_here" and so on. Later releases may add more. */
HEARKEN_API const char* hearken_result_error(const hearken_result* result);
/** The ids of what is out of reach, for "not_here" and "cannot_see". */
HEARKEN_API const char* hearken_result_error_noun(const hearken_result* result, size_t index);

/** From the lexicon: "take", "put_in". */
HEARKEN_API const char* hearken_command_action(const hearken_command* command);
/** The verb that was used: "kick", for the action "attack". */
HEARKEN_API const char* hearken_command_verb(const hearken_command* command);
/** Who is told to do it; "" for the player. */
HEARKEN_API const char* hearken_command_actor(const hearken_command* command);
/** The ids of what is acted on, and of the other party. */
HEARKEN_API const char* hearken_command_noun(const hearken_command* command, size_t index);
HEARKEN_API const char* hearken_command_second(const hearken_command* command, size_t index);
HEARKEN_API const char* hearken_command_direction(const hearken_command* command);
HEARKEN_API const char* hearken_command_place(const hearken_command* command);
/** The id of the exit that is taken, if it has one. */
HEARKEN_API const char* hearken_command_exit(const hearken_command* command);
HEARKEN_API const char* hearken_command_text(const hearken_command* command);
HEARKEN_API bool hearken_command_has_number(const hearken_command* command);
HEARKEN_API int64_t hearken_command_number(const hearken_command* command);
/** How many of this stack, where a list has several amounts. */
HEARKEN_API int64_t hearken_command_count(const hearken_command* command, const char* id);
HEARKEN_API const char* hearken_command_topic(const hearken_command* command, size_t index);
/** A game's own slot: ids for things, otherwise one value. */
HEARKEN_API const char* hearken_command_slot(const hearken_command* command, const char* name, size_t index);
/** An action to try if the noun has no response to this one. */
HEARKEN_API const char* hearken_command_fallback(const hearken_command* command);
/** The command in standard words, with full labels. */
HEARKEN_API const char* hearken_command_understood(const hearken_command* command);

HEARKEN_API const char* hearken_speech_text(const hearken_speech* speech);
HEARKEN_API const char* hearken_speech_to(const hearken_speech* speech);
/** "say", "shout" or "whisper". */
HEARKEN_API const char* hearken_speech_manner(const hearken_speech* speech);
/** The main act, and every act: "greeting", "request" and so on. */
HEARKEN_API const char* hearken_speech_main_act(const hearken_speech* speech);
HEARKEN_API const char* hearken_speech_act(const hearken_speech* speech, size_t index);
/** "friendly", "neutral" or "hostile", and how marked that is, from 0 to 1. */
HEARKEN_API const char* hearken_speech_tone(const hearken_speech* speech);
HEARKEN_API double hearken_speech_strength(const hearken_speech* speech);
HEARKEN_API bool hearken_speech_polite(const hearken_speech* speech);
HEARKEN_API const char* hearken_speech_keyword(const hearken_speech* speech, size_t index);
HEARKEN_API const char* hearken_speech_topic(const hearken_speech* speech, size_t index);
/** What the hearer is asked to do, cut from the text: "hand me the lamp". */
HEARKEN_API const char* hearken_speech_request(const hearken_speech* speech);
/** A request that parses, with the hearer as its actor; otherwise NULL. */
HEARKEN_API const hearken_command* hearken_speech_order(const hearken_speech* speech);

HEARKEN_API const char* hearken_repair_stage(const hearken_repair* repair);
HEARKEN_API const char* hearken_repair_from(const hearken_repair* repair);
HEARKEN_API const char* hearken_repair_to(const hearken_repair* repair);
/** The bytes of `from` in the typed line, with the end excluded. */
HEARKEN_API size_t hearken_repair_begin(const hearken_repair* repair);
HEARKEN_API size_t hearken_repair_end(const hearken_repair* repair);

/* ---- Completions: ways to finish a partly typed line. They are read as results are. ---- */

typedef struct hearken_completions hearken_completions;

HEARKEN_API void hearken_completions_free(hearken_completions* completions);
/** Each word replaces the line from this byte on. */
HEARKEN_API size_t hearken_completions_begin(const hearken_completions* completions);
HEARKEN_API const char* hearken_completions_word(const hearken_completions* completions, size_t index);

/* ---- Sessions: one player's pronouns, open question, last command and conversation. ---- */

typedef struct hearken_session hearken_session;

HEARKEN_API hearken_session* hearken_session_new(const hearken_lexicon* lexicon);
HEARKEN_API hearken_session* hearken_session_copy(const hearken_session* session);
/** Ends the session. */
HEARKEN_API void hearken_session_free(hearken_session* session);

/** Reads the first command of a typed line. The scene must be from the session's lexicon. */
HEARKEN_API hearken_result* hearken_session_parse(hearken_session* session, const char* input,
                                                  const hearken_scene* scene);
/** Reads the next command of a line whose last result had more, against the scene as it is now. */
HEARKEN_API hearken_result* hearken_session_next(hearken_session* session, const hearken_scene* scene);
HEARKEN_API hearken_completions* hearken_session_complete(const hearken_session* session, const char* partial,
                                                          const hearken_scene* scene);
/** Tells the session what the narration just named, for IT, THEM, HIM and HER. */
HEARKEN_API bool hearken_session_mention(hearken_session* session, const char* const* ids, size_t count,
                                         const hearken_scene* scene);

/** Puts the host's own question. The answer is the action "choose", with the label as its text and a
 *  number from 1. There must be at least one label. */
HEARKEN_API hearken_result* hearken_session_ask(hearken_session* session, const char* prompt,
                                                const char* const* labels, size_t count);
/** Puts a yes-or-no question. The answer is the action "yes" or "no". */
HEARKEN_API hearken_result* hearken_session_confirm(hearken_session* session, const char* prompt);
/** Asks for free text. The whole of the next line, unless it is blank, is the text of the action "answer". */
HEARKEN_API hearken_result* hearken_session_ask_text(hearken_session* session, const char* prompt);
/** Any of those, from the protocol's `ask` object, whose options may be whole commands. */
HEARKEN_API hearken_result* hearken_session_ask_json(hearken_session* session, const char* json);

/** Opens a conversation, as when a character speaks first. */
HEARKEN_API bool hearken_session_start_conversation(hearken_session* session, const char* partner);
HEARKEN_API bool hearken_session_end_conversation(hearken_session* session);
/** The partner's id, or "" outside a conversation. It lasts until the session is next used. */
HEARKEN_API const char* hearken_session_talking_to(const hearken_session* session);

/** Forgets everything but the settings. */
HEARKEN_API bool hearken_session_reset(hearken_session* session);
/** What the session remembers, as versioned JSON, without the scene or the settings. */
HEARKEN_API char* hearken_session_save(const hearken_session* session);
/** Takes up a saved state, less any open question about things that the scene no longer has. */
HEARKEN_API bool hearken_session_restore(hearken_session* session, const char* state,
                                         const hearken_scene* scene);

/** Later releases may add more. */
typedef int hearken_setting;
enum {
  HEARKEN_TAKE_FIRST = 1,    /**< 1 takes the first of several things instead of asking which. */
  HEARKEN_COUNT_FROM = 2,    /**< The number of the first coin in `1.coin`: 1, or 0. */
  HEARKEN_LINE_BYTES = 3,    /**< The longest line. */
  HEARKEN_COMMAND_WORDS = 4, /**< The most words in a command. */
  HEARKEN_SPEECH_WORDS = 5,  /**< The most words in speech. */
  /* Each of the rest is 0 or 1, and means what the protocol's setting of that name does. */
  HEARKEN_NAME_PREFIXES = 6,
  HEARKEN_SPEEDWALKS = 7,
  HEARKEN_CONVERSATION = 8,
  HEARKEN_HEARER_FIRST = 9,
  HEARKEN_WHOLE_SAY = 10,
  HEARKEN_EXACT_PEOPLE = 11
};

HEARKEN_API bool hearken_session_set(hearken_session* session, hearken_setting setting, int value);
/** Sets several at once: "mud" for a MUD's habits, or "default". */
HEARKEN_API bool hearken_session_set_preset(hearken_session* session, const char* preset);
/** Makes a first word stand for any text, a chain included. With a `meaning` of "", it no longer does. */
HEARKEN_API bool hearken_session_set_alias(hearken_session* session, const char* word, const char* meaning);
/** Adds a lexicon layer for this player alone, over any that the scene has or gains. */
HEARKEN_API bool hearken_session_add_layer(hearken_session* session, const char* json,
                                           const hearken_scene* scene);
/** Switches a repair stage, such as "spelling", on or off. */
HEARKEN_API bool hearken_session_set_stage(hearken_session* session, const char* stage, bool on);

/** Decides among things that fit equally well: the highest wins. Its strings last for the call. It must
 *  return normally, and leave the session and the scene alone. */
typedef int (*hearken_prefer)(void* data, const char* action, const char* slot, const char* id);
/** Either pointer may be NULL. `data` is the one thing that is kept, by this session and its copies. */
HEARKEN_API bool hearken_session_set_prefer(hearken_session* session, hearken_prefer prefer, void* data);

/* ---- The speller and the analyzer, for words that are no command. ---- */

typedef struct hearken_speller hearken_speller;
typedef struct hearken_spelling hearken_spelling;

/** `keyboard` is rows of keys from the top; with no rows it is QWERTY. */
HEARKEN_API hearken_speller* hearken_speller_new(const char* const* words, size_t count,
                                                 const char* const* keyboard, size_t rows);
HEARKEN_API void hearken_speller_free(hearken_speller* speller);
HEARKEN_API hearken_spelling* hearken_speller_check(const hearken_speller* speller, const char* typed);

/* A spelling is read as a result is. */
HEARKEN_API void hearken_spelling_free(hearken_spelling* spelling);
/** "known"; "correct", if the first suggestion is safe to use; "ask", if it is worth offering; or "leave". */
HEARKEN_API const char* hearken_spelling_advice(const hearken_spelling* spelling);
HEARKEN_API const char* hearken_spelling_suggestion(const hearken_spelling* spelling, size_t index);
HEARKEN_API double hearken_spelling_confidence(const hearken_spelling* spelling, size_t index);

/** Reads one utterance, and gives speech to nobody in particular. `topics` may be NULL. */
HEARKEN_API hearken_result* hearken_analyze(const hearken_lexicon* lexicon, const char* text,
                                            const hearken_topics* topics);

/* ---- Facts: what dialogue and hints need to know of the game. Each stands until it is changed. ---- */

typedef struct hearken_facts hearken_facts;

HEARKEN_API hearken_facts* hearken_facts_new(void);
HEARKEN_API void hearken_facts_free(hearken_facts* facts);
/** Takes up the protocol's `facts` object, which can say all that the others here can, and for hints what
 *  rooms and things there are. */
HEARKEN_API bool hearken_facts_update(hearken_facts* facts, const char* json);
HEARKEN_API bool hearken_facts_set_player(hearken_facts* facts, const char* name);
/** `condition` is a name, for any argument, or a name and an argument: "night", "has_key brass". */
HEARKEN_API bool hearken_facts_set_condition(hearken_facts* facts, const char* condition, bool holds);
HEARKEN_API bool hearken_facts_set_field(hearken_facts* facts, const char* name, const char* value);
/** What the script calls an entity, such as "rat" for "rat#17". With NULL, it is the id again. */
HEARKEN_API bool hearken_facts_set_reference(hearken_facts* facts, const char* id, const char* reference);
/** "idle", "resting", "fighting" or "fighting_player". */
HEARKEN_API bool hearken_facts_set_activity(hearken_facts* facts, const char* id, const char* activity);

/* ---- Scripts: a game's characters, quests and languages. One never changes. ---- */

typedef struct hearken_script hearken_script;

/** `declared` is the protocol's `declare` object, with the names of the game's own conditions, effects and
 *  fields. It may be NULL. */
HEARKEN_API hearken_script* hearken_script_from_json(const char* json, const char* declared);
/** One script from several files, each of which may use what the others have. */
HEARKEN_API hearken_script* hearken_script_from_files(const char* const* paths, size_t count,
                                                      const char* declared);
HEARKEN_API void hearken_script_free(hearken_script* script);
/** For hearken_scene_set_topics(). */
HEARKEN_API hearken_topics* hearken_script_topics(const hearken_script* script);

/* ---- Replies: what came of a line or a deed. They are read as results are. ---- */

typedef struct hearken_reply hearken_reply;

HEARKEN_API void hearken_reply_free(hearken_reply* reply);
/** An object with the protocol's `reply`, `news` and `effects`. Unlike the readers, this can fail. */
HEARKEN_API char* hearken_reply_to_json(const hearken_reply* reply);
/** The id of who answers. If it is "", nobody does, and a typed line is the game's to handle. */
HEARKEN_API const char* hearken_reply_character(const hearken_reply* reply);
/** An answer, ready to print: the narration, the speech, then the news. */
HEARKEN_API const char* hearken_reply_text(const hearken_reply* reply);
HEARKEN_API const char* hearken_reply_narration(const hearken_reply* reply);
/** What is said, as this player hears it; the same with who says it; the id of its language. */
HEARKEN_API const char* hearken_reply_words(const hearken_reply* reply);
HEARKEN_API const char* hearken_reply_speech(const hearken_reply* reply);
HEARKEN_API const char* hearken_reply_language(const hearken_reply* reply);
/** The conversation is over. */
HEARKEN_API bool hearken_reply_ends(const hearken_reply* reply);
/** An order that the character agrees to carry out, or NULL. */
HEARKEN_API const hearken_command* hearken_reply_order(const hearken_reply* reply);
/** The id of what passes from the player to the character, and how many. */
HEARKEN_API const char* hearken_reply_taken(const hearken_reply* reply, size_t index);
HEARKEN_API int hearken_reply_taken_count(const hearken_reply* reply, size_t index);
/** What the player can say next, by its label or its number. */
HEARKEN_API const char* hearken_reply_choice(const hearken_reply* reply, size_t index);
HEARKEN_API int hearken_reply_choice_number(const hearken_reply* reply, size_t index);
HEARKEN_API const char* hearken_reply_choice_topic(const hearken_reply* reply, size_t index);
/** A change in a quest, ready to print. Its kind is "accepted", "progressed", "advanced", "completed" or
 *  "failed". */
HEARKEN_API const char* hearken_reply_news(const hearken_reply* reply, size_t index);
HEARKEN_API const char* hearken_reply_news_kind(const hearken_reply* reply, size_t index);
HEARKEN_API const char* hearken_reply_news_quest(const hearken_reply* reply, size_t index);
/** One of the game's own effects, to carry out in this order: "pay", with the argument "5". */
HEARKEN_API const char* hearken_reply_effect(const hearken_reply* reply, size_t index);
HEARKEN_API const char* hearken_reply_effect_argument(const hearken_reply* reply, size_t index);

/* ---- Players: one person's dealings with a script. ----
 *
 * The scene says who the player is and what they carry. It may be NULL, and so may the facts. A name that the
 * script lacks is no failure: it reads as "" or 0, and setting it does nothing.
 */

typedef struct hearken_player hearken_player;

HEARKEN_API hearken_player* hearken_player_new(const hearken_script* script);
HEARKEN_API hearken_player* hearken_player_copy(const hearken_player* player);
HEARKEN_API void hearken_player_free(hearken_player* player);

/** Give it every result. After an answer, end the session's conversation if the reply ends, or else start
 * one. */
HEARKEN_API hearken_reply* hearken_player_respond(hearken_player* player, const hearken_result* result,
                                                  const hearken_scene* scene, const hearken_facts* facts);
/** Has a character speak first. */
HEARKEN_API hearken_reply* hearken_player_greet(hearken_player* player, const char* id,
                                                const hearken_scene* scene, const hearken_facts* facts);
/** Something outside talk, which gives only news and effects. `kind` is "visit" for a place, "defeat" for a
 *  foe, "deed" for the game's own name for one, or "start" or "fail" for a quest. */
HEARKEN_API hearken_reply* hearken_player_record(hearken_player* player, const char* kind, const char* id,
                                                 const hearken_scene* scene, const hearken_facts* facts);
HEARKEN_API bool hearken_player_end_conversation(hearken_player* player);

/** "not_started", "active", "done" or "failed". */
HEARKEN_API const char* hearken_player_quest_status(const hearken_player* player, const char* quest);
/** Ready to print, for QUESTS. */
HEARKEN_API char* hearken_player_quest_log(const hearken_player* player, const hearken_scene* scene,
                                           const hearken_facts* facts);
/** An object with the protocol's `journal`: every quest's goals, and all else that the player has come to. */
HEARKEN_API char* hearken_player_journal(const hearken_player* player, const hearken_scene* scene,
                                         const hearken_facts* facts);
/* Each of the next five gives 0 or false on failure too. */
HEARKEN_API int hearken_player_quest_stage(const hearken_player* player, const char* quest);
HEARKEN_API bool hearken_player_remembers(const hearken_player* player, const char* fact);
HEARKEN_API int hearken_player_attitude(const hearken_player* player, const char* character);
HEARKEN_API int hearken_player_standing(const hearken_player* player, const char* faction);
HEARKEN_API int hearken_player_skill(const hearken_player* player, const char* language);
HEARKEN_API bool hearken_player_set_attitude(hearken_player* player, const char* character, int attitude);
HEARKEN_API bool hearken_player_set_standing(hearken_player* player, const char* faction, int standing);
HEARKEN_API bool hearken_player_set_skill(hearken_player* player, const char* language, int skill);

/** Speech in one of the script's languages, as this player hears it. */
HEARKEN_API char* hearken_player_hear(const hearken_player* player, const char* language, const char* speech);
/** The same with no script, for a skill from 0 to 100. With no syllables, a plain set is used. */
HEARKEN_API char* hearken_garble(const char* language, const char* const* syllables, size_t count,
                                 const char* speech, int skill);

/** Everything, as versioned JSON. A restore leaves out whatever the script no longer has. */
HEARKEN_API char* hearken_player_save(const hearken_player* player);
HEARKEN_API bool hearken_player_restore(hearken_player* player, const char* saved);

/* ---- Hints: a book of a game's puzzles, and an adviser for each player. ---- */

typedef struct hearken_book hearken_book;
typedef struct hearken_adviser hearken_adviser;
typedef struct hearken_offer hearken_offer;

HEARKEN_API hearken_book* hearken_book_from_json(const char* json);
HEARKEN_API hearken_book* hearken_book_from_file(const char* path);
HEARKEN_API void hearken_book_free(hearken_book* book);

HEARKEN_API hearken_adviser* hearken_adviser_new(const hearken_book* book);
HEARKEN_API void hearken_adviser_free(hearken_adviser* adviser);
/** An offer with only subjects: the puzzles that the player has met and can still solve. */
HEARKEN_API hearken_offer* hearken_adviser_open_puzzles(const hearken_adviser* adviser,
                                                        const hearken_facts* facts);
/** The next rung about a thing or a puzzle, or with "" about whatever comes next. */
HEARKEN_API hearken_offer* hearken_adviser_offer(const hearken_adviser* adviser, const char* about,
                                                 const hearken_facts* facts);
/** Records the offer's hint as shown. It must have one. */
HEARKEN_API bool hearken_adviser_give(hearken_adviser* adviser, const hearken_offer* offer);
HEARKEN_API size_t hearken_adviser_hints_given(const hearken_adviser* adviser);
/** Every hint given, as a JSON list. */
HEARKEN_API char* hearken_adviser_save(const hearken_adviser* adviser);
HEARKEN_API bool hearken_adviser_restore(hearken_adviser* adviser, const char* saved);

/* An offer is read as a result is. */
HEARKEN_API void hearken_offer_free(hearken_offer* offer);
/** How much the hint would give away, or why there is none. */
HEARKEN_API const char* hearken_offer_text(const hearken_offer* offer);
/** "goal", "look", "constraint" or "command"; "" if there is no hint. */
HEARKEN_API const char* hearken_offer_rung(const hearken_offer* offer);
/** Show it only if the player agrees. The last rung also has what to type. */
HEARKEN_API const char* hearken_offer_hint(const hearken_offer* offer);
HEARKEN_API const char* hearken_offer_command(const hearken_offer* offer);
/** The hints below it, which the player may reread. */
HEARKEN_API const char* hearken_offer_given(const hearken_offer* offer, size_t index);
/** With no hint, the id and the title of what else there is to ask about. */
HEARKEN_API const char* hearken_offer_subject(const hearken_offer* offer, size_t index);
HEARKEN_API const char* hearken_offer_subject_title(const hearken_offer* offer, size_t index);

/* ---- Servers: the protocol of `hearken serve`, without the pipes. ---- */

typedef struct hearken_server hearken_server;

/** The limits are those of the command's flags; 0 gives the default. */
HEARKEN_API hearken_server* hearken_server_new(const hearken_lexicon* lexicon, size_t max_bytes,
                                               size_t max_depth, size_t max_sessions);
HEARKEN_API hearken_server* hearken_server_new_with_memory(const hearken_lexicon* lexicon, size_t max_bytes,
                                                           size_t max_depth, size_t max_sessions,
                                                           size_t max_memory);
HEARKEN_API void hearken_server_free(hearken_server* server);
/** One JSON request in, one line of JSON out. A bad request is answered too, and is no failure. */
HEARKEN_API char* hearken_server_answer(hearken_server* server, const char* request);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
