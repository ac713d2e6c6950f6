#pragma once

#include "hearken/dialogue/player.hpp"
#include "hearken/session.hpp"
#include "rules/link.hpp"
#include "world/state.hpp"

namespace mud {

/// All that belongs to one player alone.
struct Player {
  Link& link;
  hearken::Session session;        ///< Their pronouns, open question and conversation.
  hearken::Scene scene;            ///< Their view of the shared hearken::World.
  hearken::dialogue::Player talk;  ///< Their quests, standing and languages.

  world::Player self{};
  std::string name{};
  std::string room{};
  std::string language{};
  std::string foe{};
  world::Ids studied{};
  std::vector<std::function<void()>> effects{};  ///< What the script has asked for, and is not yet done.
  int wounds = 0;
  int experience = 0;
  bool admin = false;
  bool resting = false;
  bool refused = false;  ///< The present command has met an error.
  bool leaving = false;

  const std::string& id() const { return self.id; }

  int level() const {
    int level = 1;
    while (experience >= experience_for(level + 1)) ++level;
    return level;
  }
  static int experience_for(int level) { return 25 * (level - 1) * (level - 1); }
  int full_health() const { return 14 + 6 * level(); }
  int health() const { return full_health() - wounds; }
};

}  // namespace mud
