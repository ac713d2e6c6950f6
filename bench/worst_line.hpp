#pragma once

#include <chrono>
#include <string>

#include "workload.hpp"

namespace bench {

/// Parses a line in a new session, in a scene with the usual things, and people and ways out besides.
void parse_afresh(const std::string& line);

std::string slowest_of(const Lines& lines);

/// Fuzzes for time rather than coverage: mutates lines, and breeds from the slowest. Slowest first.
Lines search_for_slow_lines(const Lines& seeds, std::chrono::seconds how_long);

}  // namespace bench
