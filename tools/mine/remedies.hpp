#pragma once

#include <optional>
#include <vector>

#include "mine/correction.hpp"
#include "mine/trial.hpp"

namespace hearken::tools::mine {

/// A layer with one entry.
struct Remedy {
  nlohmann::json layer;
  std::string description;
};

/// What might make the rejected command mean what the accepted one does, the most general first.
std::vector<Remedy> remedies_for(const Correction& correction, const Trial& trial, const Lexicon& lexicon);

/// An action for a command whose verb is the game's own. Unset if the lexicon has any use for the word.
std::optional<Remedy> action_for(const std::string& command, const Lexicon& lexicon);

}  // namespace hearken::tools::mine
