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
    bool is_loose = false;  ///< Its noun phrases may have words that the scene cannot check.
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

  /// One clause of the line. Spans are in bytes.
  struct Clause {
    std::string text{};
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string mood{};  ///< order, question, remark, fragment, aside or retraction.
    std::string link{};  ///< To the clause before: then, correction, condition and so on. Empty for none.
    bool negated = false;
  };

  /// What one typed word or mark did for the command.
  struct Word {
    std::string text{};
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string role{};  ///< used, idle, guess, doubt, unexplained, proposal, at_odds or changes_meaning.
  };

  std::vector<Step> steps{};
  std::vector<Rule> rules{};      ///< Filled in through dialogue::Host::trace.
  std::vector<Clause> clauses{};  ///< Empty for the later commands of a chain.
  std::vector<Word> words{};      ///< The account of the reading that was chosen, if there was one.
};

}  // namespace hearken
