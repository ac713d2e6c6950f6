#include <catch2/catch.hpp>
#include <fstream>
#include <random>

#include "mud/table.hpp"

namespace mud {
namespace {

using Catch::Contains;
using Catch::StartsWith;

TEST_CASE_METHOD(Table, "the manual's transcript is true") {
  std::ifstream page{HEARKEN_SOURCE_DIR "/docs/mud.md"};
  std::string line;
  while (std::getline(page, line) && line != "```text") {
  }
  std::string reply;
  while (std::getline(page, line) && line != "```") {
    if (line.starts_with('>')) {
      REQUIRE_THAT(line, StartsWith(bob.prompt));
      reply = bob(line.substr(bob.prompt.size()));
    } else {
      CHECK_THAT(reply, Contains(line + '\n'));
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

TEST_CASE_METHOD(Table, "each listener hears a language by their own skill, and an emote as it is") {
  const std::string words = "the quick brown rats are jumping over every lazy cheese in this town";
  CHECK_THAT(ada("language goblin"), StartsWith("error: You don't know a word"));
  for (Seat* student : {&ada, &bob}) (*student)("n. w. read primer. read primer. e. s");
  CHECK_THAT(bob("language"), Contains("Goblin: 50%"));
  ada("LANGUAGE Goblin");
  hush();
  CHECK_THAT(ada("say " + words), Contains(words));
  const auto goblin = mud.realm().content.script.languages().at(1);
  const auto heard_at = [&](int skill) {
    return "social: Ada says in Goblin, \"" + hearken::dialogue::garble(goblin, words, skill) + "\"\n";
  };
  CHECK(bob.heard() == heard_at(50));
  CHECK(cyd.heard() == heard_at(0));
  CHECK(heard_at(0) != heard_at(50));
  ada("emote " + words);
  CHECK(cyd.heard() == "social: * Ada " + words + '\n');
}

TEST_CASE_METHOD(Table, "a door is picked by its side, needs its key, and is heard from beyond") {
  bob("north");
  cyd("n. w. close door");
  ada("teleport cellar");
  hush();
  CHECK(bob("open west.door") == "info: You open the baize door.\n");
  CHECK(cyd.heard() == "info: The baize door is opened from the other side.\n");
  CHECK_THAT(bob("look west"), Contains("the library") && Contains("Cyd"));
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
  Table table{first};
  table.ada("east");
  table.bob("east");
  const auto rats = table.mud.realm().things.contents("yard");
  const auto nth_rat = [&](int index) { return *(std::ranges::find(rats, "rat", world::kind_of) + index); };
  table.ada("kill 2.rat");
  CHECK(table.player("Ada").foe == nth_rat(2 - first));
  CHECK(table.bob("Kill RAT") == "combat: You attack the dairy rat!\n");
  CHECK(table.player("Bob").foe == nth_rat(0));
}

TEST_CASE_METHOD(Table, "gold is split, merged and never made from nothing") {
  CHECK(ada("drop 2 gold") == "info: You drop 2 gold.\n");
  bob("drop 1 coin");
  CHECK_THAT(cyd("look"), Contains("You can see 3 gold here."));
  for (const char* line :
       {"drop 9 gold", "drop 0 gold", "give 99999999999 gold to bob", "put 1 gold in bell"})
    CHECK_THAT(ada(line), StartsWith("error: "));
  CHECK(ada("i") == "info: You are carrying 3 gold.\n");
  cyd("get gold. east. put 6 gold in crate");
  CHECK_THAT(cyd("look in crate"), Contains("6 gold"));
  cyd("close crate");
  CHECK_THAT(cyd("get 6 gold"), StartsWith("error: "));
  CHECK_THAT(cyd("score"), Contains("gold 2"));
}

TEST_CASE_METHOD(Table, "nobody can name what another carries, order them about, or attack them") {
  ada("buy pie. north");
  bob("north");
  for (const char* line :
       {"x pie", "take pie from ada", "ada, drop gold", "tell ada to go south", "kill ada"})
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

TEST_CASE_METHOD(Table, "FOLLOW and a plain question to the quest giver get a fitting answer") {
  CHECK_THAT(bob("follow cyd"), Contains("Go the way they went"));
  bob("north. talk to rennet");
  CHECK_THAT(bob("what do you want me to do"), Contains("QUESTS will remind you"));
}

TEST_CASE_METHOD(Table, "any way of resting counts for the tutorial") {
  const std::string verb = GENERATE("sit", "sleep");
  bob("north. talk to rennet");
  bob("s. e. look in crate. get knife");
  for (int kills = 0; kills < 2; ++kills) {
    bob("kill rat");
    finish_fight("Bob");
  }
  CHECK_THAT(bob(verb), Contains("two rat tails"));
}

TEST_CASE_METHOD(Table, "greeting a player opens no conversation") {
  ada("hello bob");
  CHECK(ada.prompt == "> ");
  CHECK_THAT(ada("blorp"), StartsWith("error: "));
}

TEST_CASE_METHOD(Table, "all who fight a rat are paid, and it comes back") {
  for (Seat* each : {&ada, &bob, &cyd}) (*each)("east");
  ada("kill rat");
  bob("kill rat");
  CHECK_THAT(ada("west"), Contains("FLEE"));
  CHECK_THAT(ada("rest"), StartsWith("error: "));
  finish_fight("Ada");
  CHECK(player("Ada").experience == 10);
  CHECK(player("Bob").experience == 10);
  CHECK(player("Cyd").experience == 0);
  CHECK_THAT(cyd.heard(), Contains("kills the dairy rat!"));
  CHECK(mud.realm().things.of_kind("rat", "yard").size() == 3);
  ticks(10);
  CHECK(mud.realm().things.of_kind("rat", "yard").size() == 4);
}

TEST_CASE_METHOD(Table, "the quest giver is busy in a fight, and then cold to her attacker alone") {
  bob("north");
  cyd("north");
  CHECK_THAT(bob("kill rennet"), Contains("Your standing falls"));
  CHECK_THAT(cyd("talk to rennet"), Contains("I'm hitting someone"));
  CHECK_THAT(bob("talk to rennet"), Contains("now you want to talk?"));
  finish_fight("Bob");
  CHECK_THAT(bob.heard(), Contains("room: Market Cross"));
  CHECK_THAT(cyd("get gold"), Contains("You take 2 gold."));
  CHECK_THAT(cyd("talk to rennet"), Contains("A volunteer! Cyd"));

  CHECK_THAT(bob("rest. north"), Contains("STAND first"));
  CHECK(player("Bob").health() == 10);
  ticks(4);
  CHECK(player("Bob").health() == 20);
  CHECK_THAT(bob("stand. north. talk to rennet"), Contains("The Guild does not know you"));
  bob("s. e");
  for (int kills = 0; kills < 7; ++kills) {
    bob("stand");
    bob("kill rat");
    finish_fight("Bob");
    bob("rest");
    ticks(10);
  }
  CHECK_THAT(bob("stand. w. n. talk to rennet"), Contains("A volunteer! Bob"));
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

TEST_CASE_METHOD(Table, "things and players come and go") {
  CHECK_THAT(bob("x crown"), StartsWith("error: "));
  ada("conjure crown");
  CHECK_THAT(bob("get crown. wear it. x cyd"), Contains("You put on the wax crown."));
  ada("banish cyd");
  CHECK(cyd.closed);
  CHECK_THAT(bob.heard(), Contains("Cyd has left the game."));
  CHECK_THAT(bob("x cyd"), StartsWith("error: "));
  CHECK_THAT(bob("quit"), Contains("Goodbye"));
  CHECK(ada("who") == "info: Playing (1): Ada.\n");
  CHECK(mud.realm().things.of_kind("crown", "square").empty());
}

TEST_CASE_METHOD(Table, "no player can pile up things, or commands, without end") {
  bob("east");
  const std::size_t before = mud.realm().things.state().size();
  for (int i = 0; i < 25; ++i) bob("get knife from crate");
  CHECK(bob("get knife from crate") == "error: You can carry no more.\n");
  for (int i = 0; i < 100; ++i) bob("drop knife. get knife from crate");
  ticks(1);
  CHECK_THAT(bob("look"), Contains("a cheese knife (x30)"));
  bob("drop knives");
  ticks(400);
  CHECK(mud.realm().things.state().size() == before);
  CHECK_THAT(bob("who. who. who. who. who. who. who. who. west"),
             Contains("Only 8 commands") && !Contains("Market Cross"));
}

TEST_CASE_METHOD(Table, "whatever is typed gets a reply and one prompt, and the parser's world stays true") {
  const std::vector<std::string> verbs{
      "get",    "drop",  "put",     "give", "open",   "close", "lock",    "unlock", "x",       "look in",
      "search", "kill",  "eat",     "wear", "remove", "buy",   "throw",   "show",   "talk to", "ask",
      "enter",  "climb", "read",    "use",  "hug",    "wave",  "whisper", "say",    "conjure", "teleport",
      "n",      "s",     "e",       "w",    "u",      "flee",  "rest",    "stand",  "again",   "pull",
      "sit on", "empty", "go back", "yes",  "1",      "bye",   "leave",   "pim,",   "bob,",    "follow"};
  const std::vector<std::string> nouns{"gold", "2 gold",    "all",     "it",      "them",    "me",
                                       "rat",  "2.rat",     "door",    "crate",   "knife",   "pie",
                                       "key",  "crown",     "bob",     "ada",     "pim",     "rennet",
                                       "yard", "guildhall", "counter", "helmets", "gallery", "gold and gold",
                                       "",     ""};
  const std::vector<std::string> links{" in ", " to ", " on ", " with ", " from ", " and "};
  std::minstd_rand dice{7};
  const auto any = [&](const auto& among) { return among[dice() % among.size()]; };
  for (int turn = 0; turn < 3000; ++turn) {
    std::string line = any(verbs) + ' ' + any(nouns);
    if (dice() % 3 == 0) line.append(any(links)).append(any(nouns));
    CAPTURE(turn, line);
    Seat& seat = *any(std::vector{&ada, &bob, &cyd});
    const int prompts = seat.prompts;
    REQUIRE_FALSE(seat(line).empty());
    REQUIRE(seat.prompts == prompts + 1);
    if (turn % 5 == 0) mud.tick();
    if (turn % 50 != 0) continue;
    for (const auto& [id, each] : mud.realm().players) {
      const world::View view = mud.realm().things.view(each->self);
      for (const auto& [thing, state] : view.state()) {
        const bool is_anothers = state.holder != id && mud.realm().player(state.holder) != nullptr;
        CAPTURE(id, thing);
        REQUIRE((each->scene.at(thing) <= hearken::At::here) == (view.present(thing) && !is_anothers));
      }
    }
  }
}

}  // namespace
}  // namespace mud
