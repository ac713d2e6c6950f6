#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "hearken/lexicon.hpp"

// A backdrop is an object with the "scene", "script" and "book" that a corpus last gave. Each is written out
// or is a path, or is `false` if its line could not be read.
namespace hearken::tools::regress {

/// The parts that a line gives to the cases after it, even if its own case is not valid.
nlohmann::json backdrop_given_by(std::string_view line);

/// The same parts, with each path taken from the corpus's folder.
nlohmann::json with_paths_from(const std::filesystem::path& corpus, nlohmann::json parts);

/// The request that sets it all up. Throws LoadError, which names the file at fault.
nlohmann::json request_for(const nlohmann::json& backdrop, const Lexicon& lexicon);

}  // namespace hearken::tools::regress
