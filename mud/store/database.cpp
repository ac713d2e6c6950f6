#include "store/database.hpp"

#include <algorithm>
#include <condition_variable>
#include <limits>
#include <nlohmann/json.hpp>
#include <sstream>

#include "hearken/load_error.hpp"
#include "store/schema.hpp"

namespace mud {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Character, class_id, experience, mana, energy, skills,
                                                language, visited, studied, aliases, hears_chat)

namespace {

constexpr std::chrono::seconds time_between_syncs{3};

bool is_on_disk(const std::string& file) { return !file.empty() && file != ":memory:"; }

/// Two servers on one file would each save over the other. The system lets go of this if the process dies.
std::optional<Sqlite> take_lock(const std::string& file) {
  if (!is_on_disk(file)) return std::nullopt;
  Sqlite lock{file + "-lock", Sqlite::Mode::create};
  if (!lock.try_script("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE"))
    throw std::runtime_error{file + ": another server is using it; give this one its own --database"};
  return lock;
}

/// Moves the write-ahead log into the file, which is when SQLite waits for the disk.
void sync_until_stopped(const std::stop_token& stop, const std::string& file) try {
  Sqlite sql{file, Sqlite::Mode::create};
  std::mutex mutex;
  std::unique_lock lock{mutex};
  std::condition_variable_any timer;
  while (!timer.wait_for(lock, stop, time_between_syncs, [&] { return stop.stop_requested(); })) {
    // The log starts afresh only if nothing was added during a pass, and each pass is shorter than the last.
    for (int pass = 0; pass < 3; ++pass) sql.run("PRAGMA wal_checkpoint(PASSIVE)");
  }
} catch (const std::runtime_error&) {
  // The game's own connection takes over when the log grows long, and reports any fault that lasts.
  return;
}

/// A row may have been edited by hand, so each number is brought within what the game can add to and save.
int amount_in(const Sqlite::Rows& row, int column, int least) {
  constexpr std::int64_t most = 1'000'000'000;
  return static_cast<int>(std::clamp<std::int64_t>(row.integer(column), least, most));
}

std::int64_t as_counter(std::int64_t number) {
  return std::clamp<std::int64_t>(number, 0, std::numeric_limits<std::int64_t>::max() / 2);
}

ThingState thing_from(const Sqlite::Rows& row) {
  ThingState thing{.id = row.text(0),
                   .kind_id = row.text(1),
                   .serial = row.integer(2),
                   .holder = row.text(3),
                   .name = row.text(4),
                   .count = amount_in(row, 6, 1),
                   .wounds = amount_in(row, 7, 0),
                   .expires = as_counter(row.integer(8)),
                   .spawner = row.text(9)};
  std::istringstream traits{row.text(5)};
  for (std::string trait; traits >> trait;) thing.state.insert(trait);
  return thing;
}

}  // namespace

Database::Database(const std::string& file) : lock_{take_lock(file)}, sql_{file, Sqlite::Mode::create} {
  sql_.script("PRAGMA busy_timeout = 5000");
  // It will hold the hashes of passwords. SQLite gives its other files the same permissions.
  if (!has_schema(sql_) && is_on_disk(file)) {
    using std::filesystem::perms;
    std::error_code unsupported;
    std::filesystem::permissions(file, perms::owner_read | perms::owner_write, unsupported);
  }
  sql_.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 20000");
  migrate(sql_);
  if (is_on_disk(file)) syncer_ = std::jthread{sync_until_stopped, file};
}

Counters Database::counters() {
  return {as_counter(sql_.number("SELECT now FROM world")),
          as_counter(sql_.number("SELECT serial FROM world"))};
}

ById<Tick> Database::spawners() {
  ById<Tick> due;
  for (auto rows = sql_.query("SELECT id, due FROM spawners"); rows.next();)
    due[rows.text(0)] = as_counter(rows.integer(1));
  return due;
}

std::optional<ThingState> Database::thing(const std::string& id) {
  auto rows = sql_.query("SELECT * FROM things WHERE id = ?", id);
  return rows.next() ? std::optional{thing_from(rows)} : std::nullopt;
}

std::vector<ThingState> Database::things_in(const std::string& holder) {
  std::vector<ThingState> things;
  for (auto rows = sql_.query("SELECT * FROM things WHERE holder = ? ORDER BY serial", holder); rows.next();)
    things.push_back(thing_from(rows));
  return things;
}

std::optional<std::string> Database::password_hash(const std::string& account) {
  auto rows = sql_.query("SELECT password_hash FROM accounts WHERE name = ?", account);
  return rows.next() ? std::optional{rows.text(0)} : std::nullopt;
}

std::optional<SavedCharacter> Database::living_character(const std::string& account) {
  auto rows =
      sql_.query("SELECT id, sheet, dialogue FROM characters WHERE account = ? AND NOT dead", account);
  if (!rows.next()) return std::nullopt;
  try {
    return SavedCharacter{rows.text(0), account, false, nlohmann::json::parse(rows.text(1)).get<Character>(),
                          rows.text(2)};
  } catch (const nlohmann::json::exception& error) {
    throw hearken::LoadError{"characters", rows.text(0), error.what()};
  }
}

void Database::commit(const Changes& changes) {
  sql_.run("BEGIN IMMEDIATE");
  try {
    write(changes);
    sql_.run("COMMIT");
  } catch (const std::runtime_error&) {
    sql_.roll_back();
    throw;
  }
}

void Database::write(const Changes& changes) {
  if (changes.counters)
    sql_.run("UPDATE world SET now = ?, serial = ?", changes.counters->now, changes.counters->serial);
  for (const auto& [name, hash] : changes.accounts)
    sql_.run("INSERT INTO accounts VALUES (?, ?)", name, hash);
  for (const auto& [id, due] : changes.spawners) sql_.run("REPLACE INTO spawners VALUES (?, ?)", id, due);
  for (const std::string& id : changes.gone) sql_.run("DELETE FROM things WHERE id = ?", id);
  for (const ThingState& thing : changes.things) {
    std::string traits;
    for (const std::string& trait : thing.state) traits.append(traits.empty() ? "" : " ").append(trait);
    sql_.run("REPLACE INTO things VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", thing.id, thing.kind_id,
             thing.serial, thing.holder, thing.name, traits, thing.count, thing.wounds, thing.expires,
             thing.spawner);
  }
  for (const SavedCharacter& each : changes.characters) {
    sql_.run(
        "INSERT INTO characters VALUES (?1, ?2, ?3, ?4, ?5) "
        "ON CONFLICT (id) DO UPDATE SET dead = ?3, sheet = ?4, dialogue = ?5",
        each.id, each.account, each.dead ? 1 : 0,
        nlohmann::json(each.sheet).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
        each.dialogue);
  }
}

}  // namespace mud
