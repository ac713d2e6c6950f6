#pragma once

#include <string_view>

namespace hearken::tools {

/// Call it first, so that flush_output can name the cause of an earlier failure.
void watch_output();

/// Flushes standard output. Throws std::system_error if any of it was lost, as to a full disk or a reader
/// that has gone.
void flush_output();

/// Prints a line that may quote a file or a player, unless it is empty.
void say(std::string_view line);

}  // namespace hearken::tools
