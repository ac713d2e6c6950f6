#ifndef HEARKEN_TESTS_CHECK_H
#define HEARKEN_TESTS_CHECK_H

#include <hearken/hearken.h>

#define CHECK(holds) check_that((holds), #holds, __FILE__, __LINE__)
#define CHECK_TEXT(text, expected) check_text((text), (expected), __FILE__, __LINE__)

void check_that(bool holds, const char* what, const char* file, int line);
void check_text(const char* text, const char* expected, const char* file, int line);

/* A player in the sample boathouse, with the sample layer of magic, made afresh for each test. */
extern hearken_lexicon* lexicon;
extern hearken_scene* scene;
extern hearken_session* session;

void run(void (*test)(void));

/* Each result lasts until the next of these calls. */
const hearken_result* keep(hearken_result* result);
const hearken_result* type(const char* line);
const hearken_command* command_of(const char* line);
/* The id of the command's first noun, or else the error's code or the kind of question. */
const char* gist(const char* line);

void test_results(void);
void test_scenes(void);
void test_sessions(void);
void test_stories(void);
void test_failures(void);
void test_nulls(void);

#endif
