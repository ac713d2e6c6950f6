#pragma once

#include <utility>

#include "hearken/dialogue/player.hpp"
#include "hearken/session.hpp"
#include "realm/link.hpp"
#include "realm/thing.hpp"
#include "rules/character.hpp"

namespace mud {

/// A value that cannot be changed without its owner finding out, and so is never left unsaved.
template <typename Value>
class Tracked {
 public:
  explicit Tracked(Value value) : value_{std::move(value)} {}

  const Value& operator*() const { return value_; }
  const Value* operator->() const { return &value_; }
  Value& edit() {
    edited_ = true;
    return value_;
  }
  /// Whether it may have changed since the last call.
  bool take_edited() { return std::exchange(edited_, false); }

 private:
  Value value_;
  bool edited_ = true;
};

/// All that belongs to one player alone.
struct Player {
  Link* link;
  std::string name;
  hearken::Session session;                 ///< Their pronouns and open question.
  hearken::Scene scene;                     ///< Their view of the shared hearken::World.
  Tracked<hearken::dialogue::Player> talk;  ///< Their quests, standings and languages.
  Tracked<Character> sheet;

  const Thing* body = nullptr;
  hearken::dialogue::Host host{};
  std::vector<std::function<void()>> effects{};  ///< What the script has asked for, and is not yet done.
  std::string came_from{};
  std::string chant{};
  ById<Tick> cooldowns{};  ///< When each timer runs out.
  std::string leader{};    ///< The name of whom they follow.
  std::string party{};     ///< The name of their party's leader, which may be their own.
  std::string last_teller{};
  std::string last_line{};
  bool admin = false;
  bool registered = false;
  bool refused = false;  ///< The present command has met an error.
  bool leaving = false;
  bool dead = false;

  const std::string& id() const { return body->id; }
  const std::string& room() const { return body->holder; }
};

}  // namespace mud
