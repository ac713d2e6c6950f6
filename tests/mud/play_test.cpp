#include <random>

#include "mud/table.hpp"

namespace mud {
namespace {

TEST_CASE_METHOD(Table, "the manual's transcript is true") {
  std::ifstream page{HEARKEN_SOURCE_DIR "/docs/mud.md"};
  std::string line;
  while (std::getline(page, line) && line != "```text") {
  }
  std::string reply;
  while (std::getline(page, line) && line != "```") {
    if (line.find("en > ") != std::string::npos) {
      REQUIRE_THAT(line, StartsWith(bob.prompt));
      reply = bob(line.substr(bob.prompt.size()));
    } else {
      CHECK_THAT(reply, Contains(line));
    }
  }
  CHECK_FALSE(reply.empty());
}

TEST_CASE_METHOD(Table, "a name must be free, and no word of the game's") {
  const std::string name = GENERATE("bOB", "rat", "North", "rest", "all", "me", "it", "hello", "Pim", "x",
                                    "R2D2", "Two Words", "Abcdefghijklmnopq", "", "Dee wrong-key");
  Seat dee{mud};
  CHECK_THAT(dee(name), StartsWith("error: "));
  CHECK_THAT(dee("dee"), Contains("Welcome, Dee."));
}

TEST_CASE_METHOD(Table, "a verb is no name, though it lacks its noun or is only for admins") {
  const std::string name = GENERATE("Say", "Kill", "Open", "Whisper", "Put", "Tell", "Wear", "Teleport");
  CAPTURE(name);
  Seat dee{mud};
  CHECK_THAT(dee(name), StartsWith("error: "));
}

TEST_CASE_METHOD(Table, "ordinary names are free, even those that are nearly verbs") {
  const std::string name =
      GENERATE("Sam", "Kim", "Owen", "Will", "Tess", "Ben", "Alice", "Gandalf", "Toby", "Ingo");
  Seat seat{mud};
  CHECK_THAT(seat(name), Contains("Welcome, " + name));
}

TEST_CASE_METHOD(Table, "whoever keeps giving bad names is sent away") {
  Seat dee{mud};
  for (int i = 0; i < 5; ++i) dee("Dee guess" + std::to_string(i));
  CHECK(dee.closed);
  CHECK(dee("Dee sesame").empty());
}

TEST_CASE_METHOD(Table, "an event is told three ways") {
  const auto [line, actor, target,
              room] = GENERATE(table<std::string, std::string, std::string, std::string>({
      {"GIVE 2 Gold to BOB", "You give 2 gold to Bob.", "Ada gives you 2 gold.", "Ada gives 2 gold to Bob."},
      {"say to bob hi", "You say to Bob, \"hi\"", "Ada says to you, \"hi\"", "Ada says to Bob, \"hi\""},
      {"whisper bob Go. Now!", "You whisper to Bob, \"Go. Now!\"", "Ada whispers to you, \"Go. Now!\"",
       "Ada whispers something to Bob."},
      {"bow to bob", "You bow to Bob.", "Ada bows to you.", "Ada bows to Bob."},
  }));
  CHECK(ada(line) == "social: " + actor + '\n');
  CHECK(bob.heard() == "social: " + target + '\n');
  CHECK(cyd.heard() == "social: " + room + '\n');
}

TEST_CASE_METHOD(Table, "a whisper to someone absent reaches nobody") {
  cyd("north");
  hush();
  ada("whisper cyd the secret");
  ada("whisper bib the secret");
  CHECK((bob.heard() + cyd.heard()).empty());
}

TEST_CASE_METHOD(Table, "speech stays in the room, and a shout in the area") {
  bob("north");
  ada("teleport cellar");
  hush();
  cyd("say {{actor}} gave it to Pim");
  cyd("shout {{actor}} gave it to Pim");
  CHECK(bob.heard() == "social: Cyd shouts, \"{{actor}} gave it to Pim\"\n");
  CHECK(ada.heard().empty());
}

TEST_CASE_METHOD(Table, "a door is picked by its side, needs its key, and is heard from beyond") {
  bob("north");
  cyd("n. w. close door");
  ada("teleport cellar");
  hush();
  CHECK(bob("open west.door") == "info: You open the baize door.\n");
  CHECK(cyd.heard() == "info: The baize door is opened from the other side.\n");
  CHECK_THAT(bob("look west"), Contains("Guild Library") && Contains("Cyd"));
  CHECK_THAT(bob("look north"), Contains("can't see past"));
  CHECK_THAT(bob("north"), StartsWith("error: The studded door is locked"));

  ada("conjure key");
  ada("get key. unlock door");
  CHECK_THAT(bob.heard(), Contains("A key turns on the other side"));
  CHECK_THAT(bob("north"), Contains("room: Cheese Cellar"));
  ticks(40);
  CHECK_THAT(bob.heard(), Contains("shut and locked again"));
  CHECK_THAT(bob("south"), StartsWith("error: "));
  CHECK_THAT(bob("climb chute"), Contains("room: Dairy Yard"));
}

TEST_CASE("rats are counted from where the host says, and a bare name takes the first") {
  const int first = GENERATE(0, 1);
  Table table{{.count_from = first}};
  table.ada("east");
  table.bob("east");
  const ThingList rats = table.things_of("rat", "yard");
  table.ada("kill 2.rat");
  CHECK(table.realm().foe_of(*table.player("Ada").body) == rats.at(2 - first));
  CHECK(table.bob("Kill RAT") == "combat: You attack the dairy rat!\n");
  CHECK(table.realm().foe_of(*table.player("Bob").body) == rats.at(0));
}

TEST_CASE_METHOD(Table, "gold is split, merged and never made from nothing") {
  CHECK(ada("drop 2 gold") == "info: You drop 2 gold.\n");
  bob("drop 1 coin");
  CHECK_THAT(cyd("look"), Contains("You can see 3 gold here."));
  for (const char* line :
       {"drop 9 gold", "drop 0 gold", "give 99999999999 gold to bob", "put 1 gold in bell"})
    CHECK_THAT(ada(line), StartsWith("error: "));
  CHECK(realm().gold(player("Ada")) == 3);
  cyd("get gold. west. put 6 gold in crate");
  CHECK_THAT(cyd("look in crate"), Contains("6 gold"));
  cyd("close crate");
  CHECK_THAT(cyd("get 6 gold"), StartsWith("error: "));
  CHECK_THAT(cyd("score"), Contains("gold 2"));
}

TEST_CASE_METHOD(Table, "nobody can name what another carries, order them about, or attack them") {
  ada("buy pie. north");
  bob("north");
  for (const char* line : {"x pie", "take pie from ada", "ada, drop gold", "kill ada"})
    CHECK_THAT(bob(line), Contains("error: "));
  CHECK_THAT(bob("search ada"), !Contains("pie"));
  CHECK_THAT(ada("i"), Contains("pie") && Contains("1 gold"));
}

TEST_CASE_METHOD(Table, "BUY takes from the seller, though the buyer has one already") {
  bob("give 5 gold to ada");
  ada("buy onion");
  CHECK_THAT(ada("buy 2 onions"), !Contains("error: "));
  CHECK_THAT(ada("score"), Contains("gold 4"));
}

TEST_CASE("to anyone else, an admin's verbs are like words that the game never had") {
  const auto [verb, stranger] = GENERATE(table<std::string, std::string>({{"teleport", "telegraph"},
                                                                          {"conjure", "conjugate"},
                                                                          {"banish", "lavish"},
                                                                          {"announce", "renounce"},
                                                                          {"teleprot", "telegrpah"}}));
  const std::string rest = GENERATE("", " cyd", " hall", " rat");
  Table table;
  std::string expected = table.bob(stranger + rest);
  if (const auto at = expected.find(stranger); at != std::string::npos)
    expected.replace(at, stranger.size(), verb);
  CHECK(Table{}.bob(verb + rest) == expected);
  CHECK_THAT(table.bob("help"), !Contains(verb, Catch::CaseSensitive::No));
}

TEST_CASE_METHOD(Table, "TELL, REPLY and the chat channel cross rooms") {
  put_in_room("Bob", "cellar");
  hush();
  CHECK_THAT(bob("reply hello"), StartsWith("error: "));
  CHECK(ada("tell BOB of course. Drop it!") == "social: You tell Bob, \"of course. Drop it!\"\n");
  CHECK(bob.heard() == "social: Ada tells you, \"of course. Drop it!\"\n");
  bob("reply thanks");
  CHECK(ada.heard() == "social: Bob tells you, \"thanks\"\n");
  CHECK_THAT(ada("tell bobb a secret"), StartsWith("error: Nobody called Bobb"));
  CHECK((bob.heard() + cyd.heard()).empty());
  cyd("chat off");
  ada("chat anyone for rats?");
  CHECK(bob.heard() == "social: [chat] Ada: anyone for rats?\n");
  CHECK(cyd.heard().empty());
}

TEST_CASE_METHOD(Table, "a shop lists, sells and buys, and BUY CHEESE is about cheese") {
  CHECK(bob("buy cheese") == "error: You find no cheese to buy here.\n");
  CHECK_THAT(bob("north. list"), Contains("a wedge of cheese, for 2 gold"));
  CHECK(bob("buy cheese") == "info: You buy a wedge of cheese from Mother Rennet for 2 gold.\n");
  CHECK_THAT(bob("buy cheeses"), Contains("You buy a wedge"));
  CHECK_THAT(bob("buy portraits"), Contains("doesn't sell that"));
  CHECK_THAT(bob("buy apron"), Contains("more than you have"));
  CHECK_THAT(bob("get apron"), Contains("you could BUY it"));
  CHECK_THAT(bob("i"), Contains("a wedge of cheese (x2)"));
  CHECK(bob("sell cheese") == "info: You sell the wedge of cheese to Mother Rennet for 1 gold.\n");
  CHECK_THAT(bob("sell gold"), StartsWith("error: "));
  CHECK(realm().gold(player("Bob")) == 2);
}

TEST_CASE_METHOD(Table, "! repeats a line, OPEN W finds the door, and RECALL goes home") {
  CHECK_THAT(bob("!"), StartsWith("error: "));
  bob("drop 1 gold. drop 1 gold");
  CHECK(times_in(bob("!"), "You drop 1 gold.") == 2);
  CHECK_THAT(bob("n. open w"), EndsWith("You open the baize door.\n"));
  CHECK(bob("open s") == "error: There is no door that way.\n");
  CHECK_THAT(bob("recall"), Contains("room: Market Cross"));
  CHECK_THAT(bob("e"), Contains("on its whiskers. (x4)"));
  CHECK_THAT(bob("recall"), Contains("20 energy"));
}

TEST_CASE_METHOD(Table, "every command has help") {
  for (const auto& [action, rule] : all_actions(curdmouth())) {
    CAPTURE(action);
    CHECK(std::ranges::any_of(curdmouth().help, [&name = action](const HelpPage& page) {
      return std::ranges::count(page.words, name) > 0;
    }));
  }
  for (const HelpPage& page : curdmouth().help) {
    for (const std::string& word : page.words) {
      CAPTURE(word);
      CHECK(ada("help " + word) == "system: " + page.text + '\n');
    }
  }
  CHECK(bob("help teleport") == bob("help telegraph"));
}

TEST_CASE_METHOD(Table, "things and players come and go") {
  CHECK_THAT(bob("x crown"), StartsWith("error: "));
  ada("conjure crown");
  CHECK_THAT(bob("get crown. wear it. x cyd"), Contains("You put on the wax crown."));
  ada("banish cyd");
  CHECK(cyd.closed);
  CHECK_THAT(bob.heard(), Contains("Cyd has left the game."));
  CHECK_THAT(bob("x cyd"), StartsWith("error: "));
  CHECK_THAT(bob("quit"), Contains("Goodbye"));
  CHECK(ada("who") == "info: Playing (1): Ada (level 1 Novice).\n");
  CHECK(things_of("crown", "square").empty());
}

TEST_CASE_METHOD(Table, "no player can pile up things, or commands, without end") {
  bob("west");
  for (int i = 0; i < 25; ++i) bob("get knife from crate");
  CHECK(bob("get knife from crate") == "error: You can carry no more.\n");
  for (int i = 0; i < 100; ++i) bob("drop knife. get knife from crate");
  ticks(1);
  CHECK_THAT(bob("look"), Contains("a cheese knife (x30)"));
  ticks(399);
  CHECK(things_of("knife", "shed").empty());
  CHECK_THAT(bob("who. who. who. who. who. who. who. who. east"),
             Contains("Only 8 commands") && !Contains("Market Cross"));
}

/// A player can name what they carry and what lies in their room, and nothing that is in another's or
/// elsewhere.
void check_scopes(const Realm& realm) {
  for (const auto& [name, player] : realm.players) {
    for (const auto& [id, thing] : realm.things.all()) {
      const Thing* holder = realm.things.find(thing.holder);
      const bool is_direct = holder != nullptr ? holder->player != nullptr : !thing.holder.empty();
      if (!is_direct) continue;
      CAPTURE(name, id);
      REQUIRE((player->scene.at(id) <= hearken::At::here) ==
              (thing.holder == player->id() || thing.holder == player->room()));
    }
  }
}

struct InMemory {
  Database database{":memory:"};
};

struct KeptTable : InMemory, Table {
  KeptTable() : Table{{.store = &database}} {
    for (Seat* each : {&ada, &bob, &cyd}) (*each)("register curds&whey");
  }
};

TEST_CASE_METHOD(KeptTable, "whatever is typed gets one prompt, and the parser and the store stay true") {
  const std::vector<std::string> verbs{
      "get",    "drop",    "put",     "give", "open",   "close", "lock",    "unlock", "x",        "look in",
      "search", "kill",    "eat",     "wear", "remove", "buy",   "throw",   "show",   "talk to",  "ask",
      "enter",  "climb",   "read",    "use",  "hug",    "wave",  "whisper", "say",    "conjure",  "teleport",
      "n",      "s",       "e",       "w",    "u",      "flee",  "rest",    "stand",  "again",    "pull",
      "sit on", "empty",   "go back", "yes",  "1",      "bye",   "leave",   "pim,",   "bob,",     "follow",
      "wield",  "offhand", "sell",    "loot", "kick",   "group", "assist",  "recall", "consider", "tell"};
  const std::vector<std::string> nouns{
      "gold",   "2 gold", "all",     "it",        "them",    "me",      "rat",     "2.rat",
      "door",   "crate",  "knife",   "pie",       "key",     "crown",   "bob",     "ada",
      "pim",    "rennet", "yard",    "guildhall", "counter", "helmets", "gallery", "gold and gold",
      "corpse", "spoon",  "satchel", "sentry",    "gallery", "",        ""};
  const std::vector<std::string> links{" in ", " to ", " on ", " with ", " from ", " and "};
  std::minstd_rand random{7};
  const auto any = [&](const auto& among) { return among[random() % among.size()]; };
  for (int turn = 0; turn < 2000; ++turn) {
    std::string line = any(verbs) + ' ' + any(nouns);
    if (random() % 3 == 0) line.append(any(links)).append(any(nouns));
    CAPTURE(turn, line);
    Seat& seat = *any(std::vector{&ada, &bob, &cyd});
    const int prompts = seat.prompts;
    REQUIRE_FALSE(seat(line).empty());
    REQUIRE(seat.prompts == prompts + 1);
    if (turn % 5 == 0) mud.tick();
    if (seat.prompt == "(dead) > ") seat("restart");
    if (turn % 100 == 0) check_scopes(realm());
  }
  // The file must hold just what is in play.
  for (const auto& [id, thing] : realm().things.all()) {
    if (thing.serial == 0) continue;
    CAPTURE(id);
    const ThingState saved = database.thing(id).value_or(ThingState{});
    CHECK(std::tie(saved.holder, saved.count, saved.state, saved.wounds, saved.expires) ==
          std::tie(thing.holder, thing.count, thing.state, thing.wounds, thing.expires));
    for (const ThingState& inner : database.things_in(id)) CHECK(realm().things.find(inner.id) != nullptr);
  }
}

}  // namespace
}  // namespace mud
