#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "hearken/scene.hpp"

namespace hearken::tools {

/// A word that `build` offers for a thing.
struct Proposal {
  std::string list;  ///< "name", "adj", "supp" or "plural".
  std::string words;
  std::string why;
};

/// A scene, with the parts of its file that are for the author's tools.
struct SceneFile {
  struct Thing {
    Entity entity;
    std::string description;
    std::vector<std::string> proposed;  ///< All that was ever offered, kept or not.
  };

  std::string name;
  std::string json;
  Scene scene;
  std::vector<Thing> things{};
  std::string text{};
  std::vector<std::string> ways{};  ///< What its exits and places are called.
};

/// All of a text file. Throws LoadError.
std::string read_whole(const std::filesystem::path& file);

/// Calls `use` for each file, and for each with such an extension in a folder. A LoadError is printed, and
/// makes the result false.
bool for_each_file(const std::vector<std::string>& paths, const std::vector<std::string>& extensions,
                   const std::function<void(const std::filesystem::path&)>& use);
bool for_each_scene(const Lexicon& lexicon, const std::vector<std::string>& paths,
                    const std::function<void(SceneFile)>& use);

/// The file's JSON with these proposals, by entity id, added and recorded. All else stays as it was written.
std::string with_proposals(const SceneFile& file,
                           const std::map<std::string, std::vector<Proposal>>& proposals);

/// Prints a line that may quote a file, and so must not steer the terminal.
void print_line(const std::string& line);

inline constexpr int unusable_file_status = 2;

}  // namespace hearken::tools
