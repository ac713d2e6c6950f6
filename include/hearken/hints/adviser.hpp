#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/export.h"
#include "hearken/hints/book.hpp"
#include "hearken/hints/world_view.hpp"

namespace hearken::hints {

/// How much a hint gives away, least first.
enum class Rung { goal, look, constraint, command };

struct Hint {
  Rung rung = Rung::goal;
  std::string text{};
  std::string command{};  ///< What to type. Only the last rung has it.

  bool operator==(const Hint&) const = default;
};

/// Something to ask about.
struct Subject {
  std::string id{};  ///< A puzzle's, or empty for whatever comes next.
  std::string title{};

  bool operator==(const Subject&) const = default;
};

struct Offer {
  std::string text{};              ///< How much the hint would give away, or why there is none.
  std::optional<Hint> hint{};      ///< Show it only if the player agrees, and then call Adviser::give.
  std::vector<Hint> given{};       ///< The rungs below it, which the player may reread.
  std::vector<Subject> instead{};  ///< With no hint, what else there is to ask about.
};

/// One player's hints. It remembers only what it has said, so keep it out of whatever UNDO puts back.
class HEARKEN_API Adviser {
 public:
  explicit Adviser(Book book);

  /// The puzzles that the player has met and can still solve. If there are none but more lie ahead, one
  /// subject with no id.
  std::vector<Subject> open_puzzles(const WorldView& view) const;

  /// The next rung about a thing or a puzzle, or with an empty id about whatever comes next.
  Offer offer(std::string_view about, const WorldView& view) const;

  /// Records a hint as shown, unless it already is. This also takes up the history of a saved game.
  void give(Hint hint);
  /// Every hint given, oldest first.
  const std::vector<Hint>& history() const { return history_; }

 private:
  Book book_;
  std::vector<Hint> history_;
};

}  // namespace hearken::hints
