#pragma once

#include <set>

#include "hearken/hints/world_view.hpp"
#include "hints/content.hpp"

namespace hearken::hints::detail {

/// The world at one moment. It asks the host about each thing and room once.
class Survey {
 public:
  explicit Survey(const WorldView& view) : view_{&view}, here_{view.here()} {}

  const WorldView& view() const { return *view_; }
  const std::string& here() const { return here_; }
  /// A thing that the host does not know is unseen and out of play.
  const Thing& thing(const std::string& id);
  const Room& room(const std::string& id);

  bool solved(const Puzzle& puzzle) const { return view_->holds(puzzle.solved); }
  /// Unsolved, and not ruled out by its conditions.
  bool pending(const Puzzle& puzzle) const;
  bool met(const Puzzle& puzzle) { return thing(puzzle.at).seen; }

  /// The way to the nearest of `rooms` past the fewest locks and guards, and none of `impassable`.
  /// Empty if the player is there already.
  std::optional<std::vector<Way>> route(const std::vector<std::string>& rooms,
                                        const std::set<std::string>& impassable);
  /// Whether an obstacle is only a door to be opened.
  bool merely_closed(const std::string& id) { return thing(id).closed && !thing(id).locked; }

 private:
  const WorldView* view_;
  std::string here_;
  std::map<std::string, Thing> things_;
  std::map<std::string, Room> rooms_;
};

}  // namespace hearken::hints::detail
