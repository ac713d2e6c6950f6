#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace hearken::tools {

enum class Format { layer, scene, script, book, facts, corpus, schema, other };

/// Tells by its keys which of an author's files this is, even if it has faults. Throws LoadError if it cannot
/// be read.
Format format_of(const std::filesystem::path& file);

/// By the name of its file.
nlohmann::json built_in_schema(std::string_view name);

/// "layer", "hint book" and so on.
std::string_view name_of(Format format);

/// Throws LoadError unless this is a file or a folder, since a pipe could be read only once.
void require_rereadable(const std::string& path);

/// The files named, and those of this format under the folders named. Throws LoadError if there are none, or
/// if one that is named is of another format.
std::vector<std::filesystem::path> files_of(Format format, const std::vector<std::string>& paths);

}  // namespace hearken::tools
