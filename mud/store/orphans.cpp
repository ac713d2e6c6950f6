#include "store/database.hpp"
#include "store/schema.hpp"

namespace mud {
namespace {

/// The things that loading would come to, from each room and fixture and each living character's body.
Ids reachable_things(Sqlite& sql, const Content& content) {
  Ids reached;
  std::vector<std::string> holders;
  for (const auto& [id, room] : content.rooms) holders.push_back(id);
  for (const auto& [id, kind] : content.kinds) {
    if (kind.is_fixture()) reached.insert(id);
    if (kind.is_fixture() && !kind.creature) holders.push_back(id);
  }
  for (auto rows = sql.query("SELECT id FROM characters JOIN accounts ON account = name WHERE NOT dead");
       rows.next();)
    reached.insert(holders.emplace_back(rows.text(0)));
  while (!holders.empty()) {
    auto rows = sql.query("SELECT id, kind FROM things WHERE holder = ? AND serial > 0", holders.back());
    holders.pop_back();
    while (rows.next()) {
      const bool is_known = content.can_make(rows.text(1)) || rows.text(1) == corpse_kind;
      if (is_known && reached.insert(rows.text(0)).second) holders.push_back(rows.text(0));
    }
  }
  return reached;
}

}  // namespace

std::vector<std::string> find_orphans(const std::string& file, const Content& content) {
  Sqlite sql{file, Sqlite::Mode::read};
  // One transaction, so that a running server's changes are seen whole or not at all.
  sql.script("PRAGMA busy_timeout = 5000; BEGIN");
  if (!has_schema(sql)) return {};
  std::vector<std::string> lines;
  for (auto rows =
           sql.query("SELECT id, account FROM characters WHERE account NOT IN (SELECT name FROM accounts)");
       rows.next();)
    lines.push_back("characters " + rows.text(0) + ": there is no account " + rows.text(1));
  for (auto rows = sql.query("SELECT id FROM spawners"); rows.next();) {
    if (!content.spawns.contains(rows.text(0)))
      lines.push_back("spawners " + rows.text(0) + ": no area has this spawn");
  }
  const Ids reached = reachable_things(sql, content);
  for (auto rows = sql.query("SELECT id, kind, holder, serial FROM things ORDER BY serial"); rows.next();) {
    if (reached.contains(rows.text(0))) continue;
    const std::string cause = rows.text(1) == player_kind ? "no account has it as a living character"
                              : rows.integer(3) == 0      ? "no area has this fixture"
                              : content.can_make(rows.text(1)) || rows.text(1) == corpse_kind
                                  ? "its holder " + rows.text(2) + " cannot be reached"
                                  : "no area makes its kind, " + rows.text(1);
    lines.push_back("things " + rows.text(0) + ": " + cause);
  }
  return lines;
}

}  // namespace mud
