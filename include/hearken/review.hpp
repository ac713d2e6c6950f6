#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "hearken/audit.hpp"
#include "hearken/export.h"

namespace hearken {

/// What can be told of a dialogue script or a hint book without its game.
struct Review {
  /// A name in it that only the game's other files can vouch for.
  struct Mention {
    enum class Kind { thing, foe, place, action, direction };

    Kind kind = Kind::thing;
    std::string name{};
    std::string source{};
    std::string place{};  ///< A JSON path.
  };

  /// Something that it defines or declares, or a condition, effect or field that it uses undeclared.
  struct Name {
    enum class Kind { character, topic, quest, faction, language, fact, condition, effect, field };

    Kind kind = Kind::character;
    std::string id{};
    std::string label{};  ///< As printed, if it ever is.
  };

  /// One state of a character, and the ways out of it.
  struct State {
    struct Way {
      std::string to{};
      std::string cause{};  ///< A rule's triggers and conditions; empty if the state lapses.
    };

    std::string character{};
    std::string name{};  ///< Empty for the rules that hold in every state.
    bool final = false;
    std::vector<Way> ways{};
  };

  /// Whatever stops it from loading has the code "invalid", or one that starts with "unknown_".
  std::vector<Audit::Finding> findings{};
  std::vector<Mention> mentions{};
  /// These two are for a script, and are empty if any part of it could not be read.
  std::vector<Name> names{};
  std::vector<State> states{};

  /// The ids of those names, in order.
  std::vector<std::string> ids(Name::Kind kind) const {
    std::vector<std::string> found;
    for (const Name& name : names) {
      if (name.kind == kind) found.push_back(name.id);
    }
    return found;
  }
};

/// Reads these files as one script, for a game that has just the conditions, effects and fields that they
/// declare. It goes on past a fault, and also finds what no player could ever reach.
HEARKEN_API Review review_script(std::span<const std::filesystem::path> files);

/// The same for a hint book.
HEARKEN_API Review review_book(const std::filesystem::path& file);

}  // namespace hearken
