#pragma once

#include <string>
#include <vector>

#include "hearken/scene.hpp"
#include "mine/findings.hpp"

// Types the transcripts' commands at Hearken.
namespace hearken::tools::mine {

/// Gives each rejected command its verdict: the best in any of the game's scenes, or with none, the one in a
/// scene of the things that its player named nearby.
void replay_rejections(std::vector<Findings::Fault>& faults, const Lexicon& lexicon,
                       const std::vector<Scene>& scenes);

/// The commands that the game accepted, which no proposal may spoil.
class WorkingCommands {
 public:
  explicit WorkingCommands(const Record& record);

  /// One with this word that Hearken reads otherwise after the change; empty if there is none.
  std::string spoilt_by(const Lexicon& before, const Lexicon& after, const std::string& word) const;

 private:
  const Vocabulary* vocabulary_;
  std::map<Words, std::string> commands_;
};

}  // namespace hearken::tools::mine
