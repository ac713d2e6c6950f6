#include <stdio.h>
#include <string.h>

#include "check.h"

hearken_lexicon* lexicon;
hearken_scene* scene;
hearken_session* session;

static hearken_result* kept;
static int checks;
static int failures;

void check_that(bool holds, const char* what, const char* file, int line) {
  ++checks;
  if (holds) return;
  ++failures;
  printf("%s:%d: %s (last error: %s)\n", file, line, what, hearken_last_error());
}

void check_text(const char* text, const char* expected, const char* file, int line) {
  ++checks;
  if (text && strcmp(text, expected) == 0) return;
  ++failures;
  printf("%s:%d: \"%s\" is not \"%s\"\n", file, line, text ? text : "NULL", expected);
}

void run(void (*test)(void)) {
  hearken_lexicon* english = hearken_lexicon_english();
  lexicon = hearken_lexicon_with_file(english, "docs/examples/magic.json");
  hearken_lexicon_free(english);
  scene = hearken_scene_from_file(lexicon, "corpora/boathouse.json");
  session = hearken_session_new(lexicon);
  CHECK(scene && session);
  test();
  keep(NULL);
  hearken_lexicon_free(lexicon);
  hearken_scene_free(scene);
  hearken_session_free(session);
}

const hearken_result* keep(hearken_result* result) {
  hearken_result_free(kept);
  kept = result;
  return kept;
}

const hearken_result* type(const char* line) { return keep(hearken_session_parse(session, line, scene)); }

const hearken_command* command_of(const char* line) { return hearken_result_command(type(line)); }

const char* gist(const char* line) {
  const hearken_command* command = command_of(line);
  if (command) return hearken_command_noun(command, 0);
  return hearken_result_kind(kept) == HEARKEN_ERROR ? hearken_result_error(kept)
                                                    : hearken_result_question(kept);
}

int main(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) {
    if (strcmp(argv[i], "results") == 0) test_results();
    if (strcmp(argv[i], "scenes") == 0) test_scenes();
    if (strcmp(argv[i], "sessions") == 0) test_sessions();
    if (strcmp(argv[i], "stories") == 0) test_stories();
    if (strcmp(argv[i], "failures") == 0) test_failures();
    if (strcmp(argv[i], "nulls") == 0) test_nulls();
  }
  printf("%d of %d checks failed\n", failures, checks);
  return failures > 0 || checks == 0;
}
