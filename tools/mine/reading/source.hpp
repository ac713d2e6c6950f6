#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace hearken::tools::mine {

/// A file's lines, trimmed and safe to print.
struct Source {
  std::string file;
  std::vector<std::string> lines;
  std::size_t first_garbled = 0;  ///< The number of the first that was not UTF-8, if any.
};

/// Throws LoadError unless ICU knows the encoding.
void check_encoding(const std::string& encoding);

/// `encoding` is for a file that is not UTF-8, and may be empty. Throws LoadError, with the likely cause.
Source read_source(const std::filesystem::path& file, const std::string& encoding);

/// The files under these folders that have none of these extensions, other than hidden ones.
std::vector<std::filesystem::path> passed_over(const std::vector<std::string>& paths,
                                               const std::vector<std::string>& extensions);

}  // namespace hearken::tools::mine
