#pragma once

#include <cstddef>
#include <cstdint>

#include "hearken/scene.hpp"
#include "input.hpp"

// Each target has a folder of the same name in corpus/, whose files show the shape of its input.
namespace hearken::fuzz {

/// A Heading, then typed lines, which are held to the promise that it chooses.
void fuzz_parser(const Input& input);
/// A Heading, then lines for the sentence reader alone.
void fuzz_sentence(const Input& input);
/// Typed lines, among the host's moves (lines that start with @), in a scene that the first line chooses.
void fuzz_lines(const Input& input);
/// A scene, then typed lines.
void fuzz_scene(const Input& input);
/// A session's saved state, then typed lines.
void fuzz_state(const Input& input);
/// Requests to a server that has the script, book and dictionary of server.json.
void fuzz_requests(const Input& input);

/// Grammar lines with ; between them, then typed lines.
void fuzz_notation(const Input& input);
/// A layer, then typed lines.
void fuzz_lexicon(const Input& input);
/// Topics with commas between them, then utterances.
void fuzz_speech(const Input& input);
/// A word list with spaces for line breaks, then words to check.
void fuzz_speller(const Input& input);

/// A script, then typed lines, deeds (which start with @) and saved states (which start with a brace).
void fuzz_dialogue(const Input& input);
/// A hint book, then subjects to ask about, each of which also chooses a world.
void fuzz_hints(const Input& input);
/// A JSON merge patch to a saved game, then typed lines.
void fuzz_game(const Input& input);

/// A corpus, after a baseline if the first line has "cases". A final line break asks for --update.
void fuzz_regress(const Input& input);
/// A transcript, after a file of error texts if the first line is JSON.
void fuzz_mine(const Input& input);

/// For `hearken lexicon`: a scene, then either a layer and a word to show, or prose and a word to ignore.
void fuzz_authoring(const Input& input);

/// For `hearken check`: a file of any kind on each line.
void fuzz_check(const Input& input);
/// For `hearken talk` or `hints`: a script or a book, perhaps a scene or facts, then what an author types.
void fuzz_rehearsal(const Input& input);

/// A MUD's only area, then typed lines. Keys that end in ".json" are further files.
void fuzz_areas(const Input& input);
/// Rows of a MUD's database by table, then lines typed by Ada, who has an account.
void fuzz_database(const Input& input);

/// English with few actions, since a layer takes time in proportion to what lies under it.
const Lexicon& small_english();
/// The scene of corpora/boathouse.json.
Scene boathouse(const Lexicon& lexicon);

}  // namespace hearken::fuzz

/// Chooses the target that --target=NAME gives.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv);
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
