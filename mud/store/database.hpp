#pragma once

#include <thread>

#include "realm/store.hpp"
#include "store/sqlite.hpp"

namespace mud {

/// A game's SQLite file. A commit reaches the operating system before it returns, so it outlasts `kill -9`.
/// Waiting for the disk is left to another thread, every few seconds.
class Database final : public Store {
 public:
  /// Makes the file if there is none. ":memory:" keeps nothing. Throws if another server has it open.
  explicit Database(const std::string& file);

  Counters counters() override;
  ById<Tick> spawners() override;
  std::optional<ThingState> thing(const std::string& id) override;
  std::vector<ThingState> things_in(const std::string& holder) override;
  std::optional<std::string> password_hash(const std::string& account) override;
  std::optional<SavedCharacter> living_character(const std::string& account) override;
  void commit(const Changes& changes) override;

 private:
  void write(const Changes& changes);

  std::optional<Sqlite> lock_;
  Sqlite sql_;
  std::jthread syncer_;
};

/// A line for each row that cannot be reached from an area or an account. It changes nothing, and a server
/// may have the file open.
std::vector<std::string> find_orphans(const std::string& file, const Content& content);

/// Argon2id, from libsodium. The least cost is for tests and benchmarks.
enum class HashCost { interactive, least };
Passwords sodium_passwords(HashCost cost = HashCost::interactive);

}  // namespace mud
