#pragma once

#include "game.hpp"

// The six promises, as checks of any line. The tests give them generated lines, and the fuzzer mutated ones.
namespace hearken::promises {

// Each types the line as the game's next, and throws Broken if the promise is not kept.

/// Whether it parsed as typed.
bool clean_input_is_left_alone(Game& game, const std::string& line);
/// Whether it had the label of a hidden thing in it.
bool secrets_keep(Game& game, const std::string& line);
/// Whether it gave a command that more words should stop.
bool no_guess_is_harmful(Game& game, const std::string& line);
/// Whether it gave a command by a guess.
bool guesses_are_shown(Game& game, const std::string& line);
/// Whether it gave a command or options.
bool what_it_prints_it_parses(Game& game, const std::string& line);
/// Whether it was refused unread.
bool work_is_bounded(Game& game, const std::string& line);

/// Of the line or its start, which is not typed. Both players must have had the same lines so far.
void expect_sound_completions(const Game& game, const std::string& line);
void expect_no_risky_guess(const Game& game, const Result& result);
/// Types the line afresh, and follows its chain to the end.
void expect_not_to_run(Game& game, const std::string& line, const Command& command);

bool asks_which(const Result& result);
/// The command, or what the speech asks for. Null if there is neither.
const Command* order_in(const Result& result);

}  // namespace hearken::promises
