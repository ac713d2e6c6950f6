#pragma once

namespace bench {

/// Registers every timing with Google Benchmark. An iteration is one command, word or process.
void register_timings();

/// Bytes of heap, counted by the allocator.
double idle_session_bytes();
double large_speller_bytes();

}  // namespace bench
