#include "mud/table.hpp"

namespace mud {
namespace {

TEST_CASE_METHOD(Table, "a newcomer has standings, poor gear and a few coins, and SCORE shows it all") {
  CHECK(bob.prompt == "20/20hp 5/5mp 30/30en > ");
  CHECK(bob("i") == "info: You are carrying a wooden spoon (wielded), a patched smock (worn) and 5 gold.\n");
  CHECK(bob("score") ==
        "info: Bob, level 1 Novice (not registered)\n"
        "Hit points 20/20, mana 5/5, energy 30/30\n"
        "STR 10 (+0), DEX 10 (+0), CON 10 (+0), INT 10 (+0), WIS 10 (+0), CHA 10 (+0)\n"
        "Experience 0/75, gold 5, rooms visited 1\n"
        "Skills: armour 10, bashing 20, defence 20, observation 40, piercing 20 and slashing 20\n"
        "Languages: Common 100 and Goblin 0\n"
        "Standing: the goblins 0 and the Guild 5\n");
}

TEST_CASE_METHOD(Table, "a class is chosen once, and brings skills level by level") {
  const auto [name, first, second] =
      GENERATE(table<std::string, std::string, std::string>({{"Fighter", "kick", "cleave"},
                                                             {"Rogue", "backstab", "ambidexterity"},
                                                             {"Priest", "healing", "smite"},
                                                             {"Wizard", "spark", "frost"}}));
  CHECK_THAT(bob("class"), Contains(name + ": "));
  CHECK_THAT(bob("CLASS " + name), Contains("You are now a " + name) && Contains(first) && !Contains(second));
  CHECK(bob("class rogue") == "error: You are a " + name + " for life.\n");
  CHECK_THAT(bob("skills"), Contains("At level 2: " + second));
  gain_experience(realm(), player("Bob"), 74);
  CHECK_THAT(bob.heard(), !Contains("level"));
  gain_experience(realm(), player("Bob"), 1);
  CHECK_THAT(bob.heard(), Contains("You are now level 2!") && Contains("You learn " + second));
}

TEST_CASE_METHOD(Table, "mana and energy come back each tick, and hit points only by rest or healing") {
  bob("class priest");
  sheet("Bob").mana = sheet("Bob").energy = 0;
  wound("Bob", 20);
  ticks(2);
  CHECK(bob.prompt == "3/23hp 6/28mp 12/30en > ");
  bob("rest");
  ticks(1);
  CHECK(health("Bob") == 6);
  bob("buy pie. eat pie");
  CHECK(health("Bob") == 21);
}

TEST_CASE_METHOD(Table, "a skill grows by use, and no other with it") {
  dice.faces = {{growth_die, 1}, {20, 1}};
  bob("w. get knife. wield knife. kill dummy");
  CHECK_THAT(tick_for(bob), Contains("Your slashing skill rises to 21."));
  CHECK(sheet("Bob").skills.at("piercing") == 20);
  CHECK_THAT(bob("consider dummy"), Contains("Your observation skill rises to 41."));
}

TEST_CASE_METHOD(Table, "EXAMINE and CONSIDER compare levels, exactly for a good observer") {
  const std::string verb = GENERATE("examine", "consider");
  summon("bruiser", "square");
  dice.faces[100] = 40;
  CHECK_THAT(bob(verb + " rat"), Contains("level 2: a hard match"));
  CHECK_THAT(bob(verb + " pim"), Contains("level 4: far beyond you"));
  CHECK_THAT(bob(verb + " cyd"), Contains("level 1: your equal"));
  dice.faces[100] = 41;
  CHECK_THAT(bob(verb + " pim"), Contains("seems stronger") && !Contains("level"));
  sheet("Bob").experience = 400;
  CHECK_THAT(bob(verb + " rat"), Contains("seems weaker"));
}

TEST_CASE_METHOD(Table, "a language grows by being heard, or once from a book") {
  CHECK_THAT(ada("language goblin"), StartsWith("error: You don't know a word"));
  ada("n. w. read primer. read primer. e. s. speak goblin");
  CHECK(player("Ada").talk->skill("goblin") == 50);
  cyd("class wizard");
  dice.faces[20] = 12;
  ada("say good morning");
  CHECK(player("Bob").talk->skill("goblin") == 0);
  CHECK(player("Cyd").talk->skill("goblin") == 1);
  put_in_room("Cyd", "grotto");
  CHECK_THAT(cyd("talk to skrit"), Contains("You pick up a little Goblin (2%)"));
}

TEST_CASE_METHOD(Table, "each listener hears a language by their own skill, and an emote as it is") {
  const std::string words = "the quick brown rats are jumping over every lazy cheese in this town";
  for (Seat* student : {&ada, &bob}) (*student)("n. w. read primer. e. s");
  ada("LANGUAGE Goblin");
  hush();
  dice.faces[20] = 1;
  CHECK_THAT(ada("say " + words), Contains(words));
  const auto goblin = curdmouth().script.languages().at(1);
  const auto heard_at = [&](int skill) {
    return "social: Ada says in Goblin, \"" + hearken::dialogue::garble(goblin, words, skill) + "\"\n";
  };
  CHECK(bob.heard() == heard_at(50));
  CHECK(cyd.heard() == heard_at(0));
  CHECK(heard_at(0) != heard_at(50));
  ada("emote " + words);
  CHECK(cyd.heard() == "social: * Ada " + words + '\n');
}

TEST_CASE_METHOD(Table, "the tutorial wants the dummy's head from its corpse, and pays a ring") {
  bob("n. talk to rennet");
  bob("s. w. get knife. wield knife");
  CHECK_THAT(bob("get head"), StartsWith("error: "));
  bob("kill dummy");
  finish_fights();
  CHECK_THAT(bob("e. n. talk to rennet"), !Contains("Quest complete"));
  CHECK_THAT(bob("s. w. get head from corpse"), Contains("You take the turnip head."));
  CHECK_THAT(bob("e. n. talk to rennet"),
             Contains("Quest complete: Apprentice") && Contains("a rind ring") && Contains("30 experience"));
  CHECK(things_of("head", player("Bob").id()).empty());
}

TEST_CASE_METHOD(Table, "the tutorial is for level 1 only, and a quest is worth less to one above it") {
  gain_experience(realm(), player("Bob"), 75);
  CHECK(player("Bob").talk->quest_status("apprentice") == hearken::dialogue::QuestStatus::failed);
  start_quest(realm(), player("Bob"), "apprentice");
  CHECK(player("Bob").talk->quest_stage("apprentice") == 0);

  start_quest(realm(), player("Bob"), "ratting");
  for (int rat = 0; rat < 2; ++rat) {
    record(realm(), player("Bob"), {Deed::Kind::defeat, "rat"});
    hand("Bob", "tail");
  }
  CHECK_THAT(bob("n. talk to rennet"),
             Contains("Quest complete: Ratting") && Contains("You gain 20 experience"));
}

TEST_CASE_METHOD(Table, "a chant drains mana until none is left, even at full health") {
  CHECK_THAT(cyd("chant healing"), StartsWith("error: "));
  bob("class priest");
  CHECK_THAT(bob("chant"), Contains("5 mana heals you 2 and your party 1") && Contains("not chanting"));
  bob("chant healing");
  CHECK_THAT(bob("chant"), Contains("(chanting)"));
  CHECK_THAT(cyd("look"), Contains("Bob is here, chanting."));
  ticks(1);
  CHECK(sheet("Bob").mana == 23);
  // Three come back each tick.
  ticks(11);
  CHECK(sheet("Bob").mana == 1);
  CHECK_THAT(tick_for(bob), Contains("Your mana is spent"));
  CHECK(sheet("Bob").mana == 0);
  ticks(1);
  CHECK(sheet("Bob").mana == 3);
}

TEST_CASE_METHOD(Table, "a chant heals a party by half, and goes on through other actions until CHANT OFF") {
  bob("class priest. chant healing");
  sheet("Bob").skills["healing"] = 40;
  ada("follow bob");
  cyd("follow bob");
  bob("group ada. w. kill dummy");
  for (const char* name : {"Ada", "Bob", "Cyd"}) wound(name, 15);
  CHECK_THAT(tick_for(bob), Contains("dummy") && Contains("Your chant heals you for 5."));
  CHECK(health("Ada") == 7);
  CHECK(health("Cyd") == 5);
  ada("east");
  ticks(1);
  CHECK(health("Ada") == 7);
  CHECK(bob("chant off") == "info: You stop chanting.\n");
  ticks(1);
  CHECK(player("Bob").body->wounds == 5);
}

}  // namespace
}  // namespace mud
