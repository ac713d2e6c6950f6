#pragma once

#include "hints/survey.hpp"

namespace hearken::hints::detail {

/// The next useful thing to do, and why.
struct Step {
  std::string action{};  ///< Names its wording: "take", "unlock", "solve".
  std::string target{};

  /// Names the wording of the goal: "tool", "clue", "key", "light", "way", "explore" or "puzzle".
  /// Empty for a plain thing.
  std::string need{};
  std::string wanted{};            ///< The tool, clue, key, light or obstacle that it is all for.
  std::string lock{};              ///< What a wanted key opens.
  const Puzzle* puzzle = nullptr;  ///< The nearest puzzle that it serves.

  std::string room{};  ///< Where to do it, if not here.
  Way first_way{};
};

/// No value means that it cannot be done.
using Plan = std::optional<Step>;

/// Works back from a goal to the first thing that the player can do about it.
class Planner {
 public:
  Planner(const Content& content, Survey& survey) : content_{&content}, survey_{&survey} {}

  Plan solve(const Puzzle& puzzle);
  /// Opens, unlocks or gets past a thing.
  Plan clear(const std::string& id);
  /// Does `action` to a thing, once it has been uncovered and reached.
  Plan act_on(const std::string& id, const std::string& action);

 private:
  Plan plan_solution(const Puzzle& puzzle);
  Plan plan_clearing(const std::string& id);
  Plan win(const std::string& id);
  Plan uncover(const std::string& hider);
  Plan travel(const std::vector<std::string>& rooms, Step step);
  Plan bring_light(const std::string& light);

  /// Refuses a goal that is needed for its own sake, as when a key is locked in its own box.
  template <typename Make>
  Plan pursue(const std::string& goal, Make make);

  const Content* content_;
  Survey* survey_;
  std::set<std::string> under_way_;
  std::map<std::string, Plan> known_;
  /// Goals that failed by running into one under way. They may yet succeed, but only once another has.
  std::set<std::string> failed_so_far_;
  int circles_ = 0;
};

}  // namespace hearken::hints::detail
