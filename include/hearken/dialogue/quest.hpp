#pragma once

#include <string>
#include <vector>

namespace hearken::dialogue {

/// Something that the player did outside talk, which a quest may be waiting for.
struct Deed {
  enum class Kind { visit, defeat, other };

  Kind kind = Kind::visit;
  /// The place or foe, which is put through Host::reference, or the game's name for any other deed.
  std::string id{};
};

/// A change in one of the player's quests.
struct QuestNews {
  enum class Kind { accepted, progressed, advanced, completed, failed };

  Kind kind = Kind::accepted;
  std::string quest{};
  std::string text{};  ///< Ready to print.

  bool operator==(const QuestNews&) const = default;
};

enum class QuestStatus { not_started, active, done, failed };

struct GoalProgress {
  std::string text{};
  int have = 0;
  int need = 1;

  bool operator==(const GoalProgress&) const = default;
};

/// One quest in a player's log.
struct QuestEntry {
  std::string id{};
  std::string title{};
  QuestStatus status = QuestStatus::not_started;
  int completions = 0;
  int stage = 0;  ///< From 1. This and what follows are set only while the quest is active.
  std::string text{};
  std::vector<GoalProgress> goals{};

  bool operator==(const QuestEntry&) const = default;
};

}  // namespace hearken::dialogue
