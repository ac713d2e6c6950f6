#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "hearken/scene.hpp"

namespace hearken::tools::mine {

/// A scene in which a command that a game accepted makes sense to Hearken, and what it means there.
struct Trial {
  nlohmann::json scene =
      nlohmann::json::object();        ///< The path of the game's, or one made up for the command.
  std::vector<std::string> fetched{};  ///< Ids that the game's scene has elsewhere.
  nlohmann::json meaning{};            ///< As an "expect".

  /// The first of the game's scenes that will do, and otherwise one with just the things that are named.
  static std::optional<Trial> of(const std::string& command, const Lexicon& lexicon,
                                 const std::vector<std::string>& scene_files);

  Scene build(const Lexicon& lexicon) const;
};

/// The protocol's result for a session's first line.
nlohmann::json first_result(const std::string& typed, const Lexicon& lexicon, const Scene& scene);

}  // namespace hearken::tools::mine
