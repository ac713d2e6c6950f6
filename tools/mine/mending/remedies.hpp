#pragma once

#include <optional>
#include <vector>

#include "mine/findings.hpp"
#include "mine/mending/trial.hpp"

namespace hearken::tools::mine {

/// A layer with one entry.
struct Remedy {
  nlohmann::json layer;
  std::string description;
};

/// What might make the rejected command mean what the accepted one does, the most general first. None has a
/// typo or a thing's name in it, and none leaves out a thing that the player named.
std::vector<Remedy> remedies_for(const Correction& correction, const Trial& trial, const Lexicon& lexicon,
                                 const Record& record);

/// An action for a command whose verb is the game's own, and worked more than once. Unset if the lexicon has
/// any use for the word.
std::optional<Remedy> action_for(const std::string& command, const Lexicon& lexicon, const Record& record);

}  // namespace hearken::tools::mine
