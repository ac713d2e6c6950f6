#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/export.h"

namespace hearken::hints {

/// A thing as it is now, and what the player knows of it.
struct Thing {
  std::string name{};  ///< With its article, in words that the parser accepts: "the brass key".
  /// Where it really is, however deeply hidden. A door has two rooms, and what is out of play has none.
  std::vector<std::string> rooms{};
  std::string hidden_by{};  ///< The closed container or hiding place that it is in, if any.
  std::string key{};        ///< What unlocks it.
  bool locked = false;
  bool closed = false;
  bool withheld = false;  ///< Someone has it, so only a puzzle can win it.
  /// What is still worth trying with it: any of "enter", "eat", "wear" and "push".
  std::vector<std::string> invites{};

  bool seen = false;  ///< Its name has been printed.
  bool examined = false;
  bool carried = false;
  std::string last_seen{};  ///< A room. Clear it once the player has found the thing gone from there.
};

struct Way {
  std::string direction{};
  std::string to{};
  std::string obstacle{};  ///< What blocks it now, such as a closed door or a guard.
};

struct Room {
  std::string name{};  ///< As it stands in a sentence: "the cellar".
  std::vector<Way> ways{};
  std::string light{};  ///< If the player would be in the dark there, the thing to light it with.
  bool visited = false;
};

/// All that the hint engine asks of a game. It is asked afresh for every hint.
class HEARKEN_API WorldView {
 public:
  virtual ~WorldView() = default;

  /// The player's room.
  virtual std::string here() const = 0;
  virtual Room room(std::string_view id) const = 0;
  /// No value if there is no such thing.
  virtual std::optional<Thing> thing(std::string_view id) const = 0;
  /// The id of every thing that could be locked or hidden.
  virtual std::vector<std::string> things() const = 0;
  /// Whether a condition that the book names is true.
  virtual bool holds(std::string_view condition) const = 0;
  /// Values for the book's own templates, such as this game's combination.
  virtual std::map<std::string, std::string> fields() const { return {}; }
};

}  // namespace hearken::hints
