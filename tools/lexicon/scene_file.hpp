#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "commands.hpp"
#include "hearken/scene.hpp"

namespace hearken::tools {

/// A word that `build` offers for a thing.
struct Proposal {
  std::string list;  ///< "name", "adj", "supp" or "plural".
  std::string words;
  std::string why;
};

/// An entity that `build` offers for a scene.
struct Draft {
  std::string id;
  std::string label;
  std::vector<std::string> is{};
};

/// A scene, with the parts of its file that are for the author's tools.
struct SceneFile {
  struct Thing {
    Entity entity;
    std::string description;
    std::vector<std::string> proposed;  ///< All that was ever offered, kept or not.
  };

  std::string name;
  std::filesystem::file_time_type modified;
  std::string json;
  Scene scene;
  std::vector<Thing> things{};
  std::string text{};
  std::vector<std::string> ways{};  ///< What its exits and places are called.
};

/// As for_each_file, for the scenes of the command line. In a folder, layers and schemas are passed over.
bool for_each_scene(const Lexicon& lexicon, const LexiconOptions& options,
                    const std::function<void(SceneFile)>& use);

/// The file as it would be with these entities after its own. Throws LoadError.
SceneFile with_drafts(const Lexicon& lexicon, const SceneFile& file, const std::vector<Draft>& drafts);

/// The file's JSON with these proposals, by entity id, added and recorded. All else stays as it was written.
std::string with_proposals(const SceneFile& file,
                           const std::map<std::string, std::vector<Proposal>>& proposals);

inline constexpr int unusable_file_status = 2;

}  // namespace hearken::tools
