#pragma once

#include <filesystem>

#include "workload.hpp"

/// Programs that are timed from outside. All of them throw if a program is missing or fails.
namespace bench {

/// A program that answers lines on its standard input.
struct Filter {
  Lines command;
  Lines input;
};

/// The seconds that a program takes from start to exit.
double seconds_for(const Lines& command, const std::filesystem::path& input = "/dev/null");

/// The seconds for each line of input, less the program's start-up.
double seconds_a_line(const Filter& filter);

/// The seconds for all the input, start-up included.
double seconds_in_all(const Filter& filter);

/// An Inform 6 game with the usual things in its one room, and the clean commands.
Filter inform_game();

struct Spellers {
  Filter hearken;
  Filter aspell;
  Filter hunspell;
};

/// Each with the same dictionary of this size, and the same misspellings.
Spellers spellers(std::size_t words);

}  // namespace bench
