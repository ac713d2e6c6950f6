#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hearken/stage.hpp"

namespace hearken {

/// How a line was read. It is for people: its wording and numbers may differ between releases.
struct Trace {
  /// A thing that fitted some of the typed words.
  struct Thing {
    std::string words{};
    std::string id{};
    int score = 0;
  };

  /// A grammar line that was tried.
  struct Line {
    std::string action{};
    std::string grammar{};
    std::string outcome{};  ///< Empty if the words do not have this line's shape.
    int score = 0;
  };

  /// One version of the line.
  struct Candidate {
    std::vector<std::string> tokens{};
    int cost = 0;  ///< Of its repairs. One ordinary slip costs about 100.
    std::vector<Line> lines{};
    std::vector<Thing> things{};
    std::string refused{};  ///< Why its reading was not safe to use, if it was not.
  };

  struct Step {
    std::optional<Stage> stage{};  ///< Unset for the line as typed.
    std::vector<Candidate> candidates{};
  };

  /// A rule of a dialogue script that fitted the line, or whatever else answered it.
  struct Rule {
    std::string source{};
    std::string place{};  ///< A JSON path; empty if it was no rule.
    std::string outcome{};
    bool answered = false;
  };

  std::vector<Step> steps{};
  std::vector<Rule> rules{};  ///< Filled in through dialogue::Host::trace.
};

}  // namespace hearken
