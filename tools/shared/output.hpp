#pragma once

namespace hearken::tools {

/// Call it first, so that flush_output can name the cause of an earlier failure.
void watch_output();

/// Flushes standard output. Throws std::system_error if any of it was lost, as to a full disk or a reader
/// that has gone.
void flush_output();

}  // namespace hearken::tools
