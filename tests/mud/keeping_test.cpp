#include <sstream>

#include "mud/table.hpp"

namespace mud {
namespace {

/// A server's run on a file. Nothing is written when it ends, so its end is as sudden as a kill.
struct Run {
  explicit Run(const std::string& file, const Content& content)
      : database{file}, game{{.store = &database}, content} {}

  Database database;
  Game game;
};

struct Kept {
  Game& restart(const Content& content = curdmouth()) {
    run.reset();
    run = std::make_unique<Run>(file, content);
    return run->game;
  }
  /// A new player, registered.
  static void enrol(Seat& seat, const std::string& name) {
    seat(name);
    REQUIRE_THAT(seat("register curds&whey"), Contains("is registered"));
  }
  static std::string log_in(Seat& seat, const std::string& name) {
    seat(name);
    return seat("curds&whey");
  }
  std::int64_t rows(const std::string& where) const {
    return Sqlite{file, Sqlite::Mode::read}.number("SELECT count(*) FROM " + where);
  }
  void tamper(const std::string& sql) const { Sqlite{file, Sqlite::Mode::create}.script(sql); }

  Folder folder;
  std::string file = (folder.path / "game.db").string();
  std::unique_ptr<Run> run;
};

TEST_CASE_METHOD(Kept, "a registered character outlasts the server, and a guest does not") {
  std::vector<std::string> before;
  const std::array looks{"score", "inventory", "equipment", "quests", "exits", "alias", "look in satchel"};
  {
    Game& game = restart();
    Seat bob{game.mud};
    Seat cyd{game.mud};
    cyd("Cyd");
    cyd("buy pie");
    bob("Bob");
    bob("class rogue. buy onion. n. talk to rennet");
    bob("register curds&whey");
    bob("w. read primer. e. buy satchel. put onion in satchel");
    bob("s. w. get knife. offhand knife. e. e. kill rat");
    game.finish_fights();
    bob("loot. w");
    bob("alias kr kill rat");
    for (const char* line : looks) before.push_back(bob(line));
  }
  Game& game = restart();
  Seat bob{game.mud};
  Seat cyd{game.mud};
  CHECK(bob("BOB").empty());
  CHECK(bob.prompt == "Password: ");
  CHECK(bob.secret);
  CHECK_THAT(bob("curds&whey"), Contains("Welcome back, Bob."));
  for (std::size_t i = 0; i < looks.size(); ++i) CHECK(bob(looks.at(i)) == before.at(i));
  CHECK_THAT(before.back(), Contains("pickled onion"));
  CHECK_THAT(cyd("Cyd"), Contains("Welcome, Cyd."));
  CHECK_THAT(cyd("i"), !Contains("pie"));
  CHECK(find_orphans(file, curdmouth()).empty());
}

TEST_CASE_METHOD(Kept, "a password is never echoed, parsed or stored") {
  Game& game = restart();
  Seat bob{game.mud};
  Seat cyd{game.mud};
  cyd("Cyd");
  bob("Bob");
  cyd.heard();
  const std::string password = "north. say Hunter2";
  std::string shown;
  for (const char* slip : {"regsiter ", "reg ", "register:"}) shown += bob(slip + password);
  shown += bob("i. register Hunter2");
  CHECK(rows("accounts") == 0);
  shown += bob("REGISTER " + password);
  for (const char* line : {"!", "again", "oops"}) shown += bob(line);
  shown += bob("register " + password);
  CHECK_THAT(shown, Contains("Bob is registered") && !Contains("hunter2", Catch::CaseSensitive::No));
  CHECK(game.player("Bob").room() == "square");
  CHECK(cyd.heard().empty());
  CHECK(rows("accounts WHERE password_hash LIKE '$argon2id$%'") == 1);
  for (const auto& entry : std::filesystem::directory_iterator{folder.path}) {
    std::ostringstream bytes;
    bytes << std::ifstream{entry.path(), std::ios::binary}.rdbuf();
    CHECK(times_in(bytes.str(), "Hunter2") == 0);
  }
  Seat again{game.mud};
  again("Bob");
  CHECK_THAT(again(password), Contains("Welcome back"));
}

TEST_CASE_METHOD(Kept, "REGISTER alone asks twice, unseen") {
  Seat bob{restart().mud};
  bob("Bob");
  CHECK_THAT(bob("register tiny"), Contains("6 to 128"));
  for (const auto& [second, reply] :
       {std::pair{"curds&whay", "not the same"}, {"curds&whey", "is registered"}}) {
    bob("register");
    CHECK(bob.secret);
    bob("curds&whey");
    CHECK(bob.secret);
    CHECK_THAT(bob(second), Contains(reply));
    CHECK_FALSE(bob.secret);
  }
}

TEST_CASE("wrong guesses slow down, from whichever link they come") {
  Database database{":memory:"};
  std::chrono::steady_clock::time_point now;
  Game game{{.store = &database, .now = [&] { return now; }}};
  Seat bob{game.mud};
  Kept::enrol(bob, "Bob");
  std::vector<std::int64_t> delays;
  for (int guess = 0; guess < 7; ++guess) {
    Seat other{game.mud};
    other("Bob");
    CHECK_THAT(other("guess"), StartsWith("error: Wrong password"));
    delays.push_back(other.delays.at(0));
    now += std::chrono::milliseconds{delays.back()};
  }
  CHECK(delays == std::vector<std::int64_t>{0, 1000, 2000, 4000, 8000, 16000, 16000});
  CHECK_FALSE(bob.closed);

  Seat hasty{game.mud};
  hasty("Bob");
  hasty("guess");
  CHECK_THAT(hasty("guess"), Contains("too many guesses"));
  CHECK(hasty.closed);
}

TEST_CASE_METHOD(Kept, "a second login takes over the first, even in a fight") {
  Game& game = restart();
  Seat first{game.mud};
  enrol(first, "Bob");
  first("east. kill rat");
  Seat second{game.mud};
  CHECK_THAT(log_in(second, "Bob"), Contains("You take over") && Contains("fighting you"));
  CHECK_THAT(first.heard(), Contains("somewhere else"));
  CHECK(first.closed);
  CHECK(first("drop gold").empty());
  CHECK_THAT(second("who"), Contains("Playing (1)"));
}

TEST_CASE_METHOD(Kept, "a lost connection is no way out of a fight") {
  Game& game = restart();
  Seat ada{game.mud};
  ada("Ada");
  ada("east");
  Seat bob{game.mud};
  enrol(bob, "Bob");
  bob("east. kill rat");
  game.mud.disconnect(bob);
  CHECK_THAT(ada.heard(), Contains("Bob has lost their connection, but fights on."));
  Seat again{game.mud};

  SECTION("whoever comes back is still in it") {
    CHECK_THAT(log_in(again, "Bob"), Contains("fighting you"));
    game.finish_fights();
    CHECK_THAT(again("who"), Contains("Playing (2)"));
  }
  SECTION("the winner leaves with what was won") {
    game.finish_fights();
    CHECK_THAT(ada.heard(), Contains("Bob has left the game."));
    CHECK_THAT(log_in(again, "Bob"), !Contains("You take over"));
    CHECK(game.sheet("Bob").experience > 0);
  }
  SECTION("the loser stays dead") {
    game.wound("Bob", game.health("Bob") - 1);
    game.realm().stuns[game.player("Bob").id()] = game.realm().things.now() + 100;
    game.finish_fights();
    CHECK_FALSE(game.realm().players.contains("Bob"));
    CHECK_THAT(log_in(again, "Bob"), Contains(game.realm().text("death.earlier", {{"name", "Bob"}})));
  }
  SECTION("a fight that nobody can win is given up") {
    const Tick far_off = game.realm().things.now() + 1000;
    for (const auto& [fighter, foe] : game.realm().foes) game.realm().stuns[fighter] = far_off;
    game.ticks(199);
    CHECK(game.realm().players.contains("Bob"));
    game.ticks(1);
    CHECK_FALSE(game.realm().players.contains("Bob"));
    CHECK(game.realm().foes.empty());
  }
}

TEST_CASE_METHOD(Kept, "spawners know their creatures after a restart, and the dead leave no rows") {
  {
    Game& game = restart();
    Seat bob{game.mud};
    enrol(bob, "Bob");
    bob("east. kill rat");
    game.finish_fights();
    game.ticks(4);
  }
  CHECK(rows("things WHERE kind = 'rat'") == 3);
  restart().ticks(5);
  CHECK(restart().things_of("rat", "yard").size() == 3);
  restart().ticks(1);
  CHECK(restart().things_of("rat", "yard").size() == 4);

  // Ten of the corpse's sixty ticks have gone.
  restart().ticks(49);
  CHECK(restart().things_of("corpse", "yard").size() == 1);
  restart().ticks(1);
  CHECK(rows("things WHERE kind = 'corpse' OR holder LIKE 'corpse%'") == 0);
  CHECK(rows("things WHERE kind = 'rat'") == 4);
  CHECK(find_orphans(file, curdmouth()).empty());
}

TEST_CASE_METHOD(Kept, "a dead character is marked, kept and never loaded") {
  {
    Game& game = restart();
    Seat bob{game.mud};
    enrol(bob, "Bob");
    game.summon("king", "square");
    bob("class wizard. kill king");
    game.finish_fights();
    CHECK_THAT(bob.heard(), Contains("You are dead. This Bob is marked so"));
  }
  CHECK(rows("characters WHERE dead AND sheet LIKE '%wizard%'") == 1);
  CHECK(find_orphans(file, curdmouth()).empty());
  Seat bob{restart().mud};
  CHECK_THAT(log_in(bob, "Bob"), Contains("Your last character is dead") && Contains("corpse of Bob"));
  CHECK_THAT(bob("score"), Contains("level 1 Novice\n"));
  CHECK(rows("characters") == 2);
  CHECK_THROWS_WITH(tamper("DELETE FROM characters WHERE dead"), Contains("never deleted"));
}

TEST_CASE_METHOD(Kept, "a trade that cannot be saved whole leaves no trace") {
  {
    Seat bob{restart().mud};
    enrol(bob, "Bob");
    tamper(
        "CREATE TRIGGER full BEFORE INSERT ON things WHEN new.kind = 'pie' BEGIN SELECT RAISE(ABORT, "
        "'full'); END");
    CHECK_THROWS_WITH(bob("buy pie"), EndsWith("game.db: full"));
  }
  Seat bob{restart().mud};
  log_in(bob, "Bob");
  CHECK_THAT(bob("i"), Contains("5 gold") && !Contains("pie"));
}

TEST_CASE_METHOD(Kept, "orphans are listed with their cause") {
  {
    Seat bob{restart().mud};
    enrol(bob, "Bob");
  }
  tamper(R"(INSERT INTO things VALUES ('satchel#900', 'satchel', 900, 'attic', '', '', 1, 0, 0, ''),
                                      ('pie#901', 'pie', 901, 'satchel#900', '', '', 1, 0, 0, ''),
                                      ('lute#902', 'lute', 902, 'square', '', '', 1, 0, 0, '');
            INSERT INTO spawners VALUES ('bats', 0);
            INSERT INTO characters VALUES ('player#903', 'Zed', 0, '{}', '{}'))");
  CHECK(find_orphans(file, curdmouth()) ==
        std::vector<std::string>{"characters player#903: there is no account Zed",
                                 "spawners bats: no area has this spawn",
                                 "things satchel#900: its holder attic cannot be reached",
                                 "things pie#901: its holder satchel#900 cannot be reached",
                                 "things lute#902: no area makes its kind, lute"});
}

TEST_CASE_METHOD(Kept, "what came from an area waits in the file while the area is away") {
  const Content with_mill = load_game({HEARKEN_SOURCE_DIR "/docs/examples/mill"});
  {
    Seat bob{restart(with_mill).mud};
    enrol(bob, "Bob");
    bob("south");
    run->game.hand("Bob", "flail");
    bob("look");
  }
  {
    Seat bob{restart().mud};
    CHECK_THAT(log_in(bob, "Bob"), Contains("Market Cross"));
    CHECK_THAT(bob("i"), !Contains("flail"));
  }
  Seat bob{restart(with_mill).mud};
  log_in(bob, "Bob");
  CHECK_THAT(bob("i"), Contains("flail"));
}

TEST_CASE_METHOD(Kept, "a damaged character is refused, and left as it is") {
  {
    Seat bob{restart().mud};
    enrol(bob, "Bob");
  }
  const std::string column = GENERATE("sheet", "dialogue");
  tamper("UPDATE characters SET " + column + " = '{oops'");
  Seat bob{restart().mud};
  CHECK_THAT(log_in(bob, "Bob"), Contains("can't be read"));
  CHECK(bob.closed);
  CHECK(rows("characters WHERE " + column + " = '{oops'") == 1);
}

TEST_CASE_METHOD(Kept, "a file that is in use, newer or another program's is refused") {
  restart();
  CHECK_THROWS_WITH(Database{file}, Contains("another server is using it"));
  run.reset();
  tamper("PRAGMA user_version = 99");
  CHECK_THROWS_WITH(Database{file}, Contains("game.db: its schema is version 99"));
  tamper("PRAGMA application_id = 7");
  CHECK_THROWS_WITH(Database{file}, Contains("not a MUD's"));
  folder.write("game.db", std::string(200, 'x'));
  CHECK_THROWS_WITH(Database{file}, Contains("game.db: file is not a database"));
}

}  // namespace
}  // namespace mud
