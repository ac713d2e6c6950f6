#include "store/schema.hpp"

#include <array>

namespace mud {
namespace {

constexpr std::int64_t application_id = 0x43757264;  // "Curd"

/// Step N takes a file from version N to N + 1. A step that has been released never changes: add another.
constexpr std::array migrations{R"(
  CREATE TABLE world (now INTEGER NOT NULL, serial INTEGER NOT NULL);
  INSERT INTO world VALUES (0, 0);

  CREATE TABLE accounts (name TEXT PRIMARY KEY, password_hash TEXT NOT NULL) WITHOUT ROWID;

  CREATE TABLE characters (
    id TEXT PRIMARY KEY, account TEXT NOT NULL, dead INTEGER NOT NULL, sheet TEXT NOT NULL, dialogue TEXT NOT NULL);
  CREATE UNIQUE INDEX one_living_character ON characters (account) WHERE NOT dead;
  CREATE TRIGGER characters_are_kept BEFORE DELETE ON characters
    BEGIN SELECT RAISE(ABORT, 'a character is never deleted'); END;

  CREATE TABLE things (
    id TEXT PRIMARY KEY, kind TEXT NOT NULL, serial INTEGER NOT NULL, holder TEXT NOT NULL, name TEXT NOT NULL,
    state TEXT NOT NULL, count INTEGER NOT NULL CHECK (count > 0), wounds INTEGER NOT NULL,
    expires INTEGER NOT NULL, spawner TEXT NOT NULL) WITHOUT ROWID;
  CREATE INDEX things_by_holder ON things (holder);

  CREATE TABLE spawners (id TEXT PRIMARY KEY, due INTEGER NOT NULL) WITHOUT ROWID;
)"};

}  // namespace

bool has_schema(Sqlite& sql) {
  const std::int64_t id = sql.number("PRAGMA application_id");
  if (id == 0 && sql.number("SELECT count(*) FROM sqlite_master") == 0) return false;
  if (id != application_id) sql.fail("this database is not a MUD's");
  if (const std::int64_t version = sql.number("PRAGMA user_version"); version > std::ssize(migrations)) {
    sql.fail("its schema is version " + std::to_string(version) + ", and this program reads up to version " +
             std::to_string(migrations.size()));
  }
  return true;
}

void migrate(Sqlite& sql) {
  std::string steps;
  for (auto version = has_schema(sql) ? sql.number("PRAGMA user_version") : 0;
       version < std::ssize(migrations); ++version)
    steps += migrations.at(version);
  if (steps.empty()) return;
  sql.script("BEGIN;" + steps + "PRAGMA application_id = " + std::to_string(application_id) +
             "; PRAGMA user_version = " + std::to_string(migrations.size()) + "; COMMIT");
}

}  // namespace mud
