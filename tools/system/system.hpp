// All that the tools need beyond standard C++. posix.cpp and windows.cpp each define it.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <span>
#include <string>

namespace hearken::tools::system {

/// Makes every stream pass UTF-8 bytes unchanged. Call it first.
void prepare_streams();

bool is_terminal(std::FILE* stream);
/// Whether it is a terminal that understands styles and cursor movement.
bool takes_escapes(std::FILE* stream);
/// Zero if it is not known.
std::size_t columns_of(std::FILE* terminal);

/// Whether standard output has been redirected to this file.
bool is_behind_standard_output(const std::filesystem::path& file);
/// These set errno when they fail.
bool is_writable(const std::filesystem::path& file);
bool flush_to_disk(const std::filesystem::path& file);
/// A file with no name, which goes when it is closed. Null if there can be none.
std::FILE* temporary_file();
/// Both bypass the stream's buffer. What lies past the end is not read, and is no failure.
bool read_at(std::FILE* file, std::size_t offset, void* bytes, std::size_t count);
bool write_at(std::FILE* file, std::size_t offset, const void* bytes, std::size_t count);

int process_id();
/// Those that end a process in ordinary use.
std::span<const int> ending_signals();
/// Safe in a signal handler.
void delete_file(const char* file);

/// Whether a name fits a shell's pattern of `*`, `?` and `[...]`.
bool fits_pattern(const std::string& name, const std::string& pattern);

}  // namespace hearken::tools::system
