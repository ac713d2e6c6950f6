#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <string>
#include <vector>

namespace hearken::tools {

/// Opens a file of UTF-8 text, byte for byte. Throws LoadError, which names the file and the cause.
std::ifstream open_text(const std::filesystem::path& file);

/// All of a text file. Throws LoadError.
std::string read_whole(const std::filesystem::path& file);
/// The same, in whatever encoding, of a file no larger than `most`.
std::string read_bytes(const std::filesystem::path& file, std::size_t most);

/// The files named, and the wanted ones under the folders named that have one of these extensions: in order,
/// and each once. A folder that cannot be listed stands for itself, so that opening it gives the cause.
/// Throws LoadError for a folder in which no file has such an extension.
std::vector<std::filesystem::path> files_at(
    const std::vector<std::string>& paths, const std::vector<std::string>& extensions,
    const std::function<bool(const std::filesystem::path&)>& is_wanted = {});

/// Calls `use` for each file. A LoadError is printed, and makes the result false.
bool for_each_file(const std::vector<std::filesystem::path>& files,
                   const std::function<void(const std::filesystem::path&)>& use);

}  // namespace hearken::tools
