#pragma once

#include "realm/thing.hpp"
#include "rules/character.hpp"

namespace mud {

struct Counters {
  Tick now = 0;
  std::int64_t serial = 0;  ///< Of the last thing that was made.

  bool operator==(const Counters&) const = default;
};

struct SavedCharacter {
  std::string id{};       ///< That of their body.
  std::string account{};  ///< Their name.
  bool dead = false;
  Character sheet{};
  std::string dialogue{};  ///< Quests, standings and languages, from hearken::dialogue::Player::save.
};

/// All that one command or tick has changed.
struct Changes {
  std::optional<Counters> counters{};
  std::vector<ThingState> things{};
  std::vector<std::string> gone{};  ///< The ids of things.
  std::vector<SavedCharacter> characters{};
  ById<std::string> accounts{};  ///< The hash of each new account's password.
  ById<Tick> spawners{};

  bool empty() const {
    return !counters && things.empty() && gone.empty() && characters.empty() && accounts.empty() &&
           spawners.empty();
  }
};

/// Where things last. Each function throws std::runtime_error if it fails.
class Store {
 public:
  virtual ~Store() = default;

  virtual Counters counters() = 0;
  /// When each spawner next fills its place; 0 if nothing is missing.
  virtual ById<Tick> spawners() = 0;
  virtual std::optional<ThingState> thing(const std::string& id) = 0;
  /// Oldest first.
  virtual std::vector<ThingState> things_in(const std::string& holder) = 0;
  /// Nothing if the name is not registered.
  virtual std::optional<std::string> password_hash(const std::string& account) = 0;
  virtual std::optional<SavedCharacter> living_character(const std::string& account) = 0;

  /// Keeps all of the changes or none of them. Once it returns, they outlast the process.
  virtual void commit(const Changes& changes) = 0;
};

/// Both are slow, and are called from another thread than the game's.
struct Passwords {
  /// Empty if it fails.
  std::function<std::string(const std::string& password)> hash{};
  std::function<bool(const std::string& hash, const std::string& password)> matches{};
};

}  // namespace mud
