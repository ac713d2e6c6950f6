#include "mud/table.hpp"

// What the parser's MUD preset gives a player.

namespace mud {
namespace {

TEST_CASE_METHOD(Table, "the start of a name is enough, and walks run together") {
  CHECK_THAT(bob("w. get kni"), Contains("You take the cheese knife."));
  CHECK_THAT(bob("k 2.dum"), Contains("You attack the training dummy!"));
  cyd("west");
  CHECK(times_in(cyd("2e1w1n"), "room: ") == 4);
  CHECK(player("Cyd").room() == "hall");
}

TEST_CASE_METHOD(Table, "talking opens no conversation, so what follows is a command") {
  bob("north. talk to rennet");
  CHECK_THAT(bob("buy cheese"), StartsWith("info: You buy"));
  ada("say to cyd hello");
  hush();
  CHECK_THAT(ada("blorp"), StartsWith("error: "));
  CHECK(cyd.heard().empty());
}

TEST_CASE_METHOD(Table, "what is said is kept whole, and goes only where it was sent") {
  CHECK(ada("say give it to bob") == "social: You say, \"give it to bob\"\n");
  CHECK(ada("shout give it to bob") == "social: You shout, \"give it to bob\"\n");
  hush();
  ada("whisper bob give it to cyd");
  CHECK(bob.heard() == "social: Ada whispers to you, \"give it to cyd\"\n");
  CHECK(cyd.heard() == "social: Ada whispers something to Bob.\n");
  CHECK(ada("say to be honest") == "social: You say, \"to be honest\"\n");
  put_in_room("Ada", "library");
  put_in_room("Bob", "library");
  hush();
  ada("whisper cyd");
  CHECK(bob.heard().empty());
  ada("give 5 gold to bbo");
  CHECK(realm().gold(player("Ada")) == 5);
}

TEST_CASE_METHOD(Table, "an alias stands for a word or a chain, and is its maker's alone") {
  bob("alias dg drop 1 gold. drop 1 gold");
  bob("ALIAS P buy");
  CHECK(realm().gold(player("Bob")) == 5);
  CHECK(times_in(bob("dg"), "You drop 1 gold.") == 2);
  CHECK_THAT(bob("p onion"), Contains("You buy a pickled onion"));
  CHECK_THAT(cyd("dg"), !Contains("You drop"));
  bob("unalias dg");
  CHECK_THAT(bob("dg"), !Contains("You drop"));
  CHECK_THAT(bob("alias r register hunter2"), StartsWith("error: ") && !Contains("hunter2"));
}

TEST_CASE_METHOD(Table, "ALL leaves out what is for sale, and a list may have several amounts") {
  CHECK(bob("n. remove smock. wear all").find("error") == std::string::npos);
  hand("Bob", "tail");
  CHECK_THAT(bob("drop 2 gold and tail"), Contains("You drop 2 gold.") && Contains("You drop the rat tail."));
  CHECK_THAT(bob("buy 1 wedge and 1 skewer"), Contains("You buy a wedge") && Contains("cost 6 gold"));
}

}  // namespace
}  // namespace mud
