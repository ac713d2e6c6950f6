#include "mud/table.hpp"

namespace mud {
namespace {

/// Every blow is on target, and every check of a skill passes.
struct Ring : Table {
  Ring() {
    dice.faces[20] = 20;
    dice.faces[100] = 1;
    // No die for damage shows more than 1.
    for (int sides = 2; sides <= 8; ++sides) dice.faces[sides] = 1;
    for (const char* name : {"Ada", "Bob", "Cyd"}) put_in_room(name, "library");
  }

  const Thing& foe(const std::string& kind, int health_left = 0) {
    const Thing& made = summon(kind, "library");
    if (health_left > 0) realm().things.set_wounds(made, realm().full_health(made) - health_left);
    return made;
  }
};

TEST_CASE_METHOD(Ring, "what is wielded and worn counts, and what is merely carried does not") {
  dice.faces[3] = 3;
  dice.faces[100] = 70;
  hand("Bob", "clogs");
  hand("Bob", "knife");
  foe("rat");
  bob("kill rat");
  CHECK_THAT(tick_for(bob), Contains("You thump") && Contains("bites you on the feet for 3."));
  CHECK_THAT(bob("wear clogs. wield knife"), Contains("You put away the wooden spoon."));
  CHECK_THAT(tick_for(bob), Contains("You slash") && Contains("on the feet for 2 (armour stops 1)"));
  CHECK_THAT(bob("eq"), Contains("Main hand: a cheese knife") && Contains("Feet: some clogs (armour 1)"));
  bob("remove knife");
  CHECK_THAT(tick_for(bob), Contains("You punch"));
}

TEST_CASE_METHOD(Ring, "KICK and BASH share a cooldown, and a bash goes by the shield and may stun") {
  foe("king");
  CHECK_THAT(cyd("kick king"), StartsWith("error: You have not learnt kick"));
  bob("class fighter");
  CHECK_THAT(bob("bash king"), Contains("WEAR a shield"));
  hand("Bob", "lid");
  bob("wear lid");
  CHECK_THAT(bob("kick king"), Contains("You kick the Rat King"));
  CHECK(sheet("Bob").energy == 15);
  for (int tick = 0; tick < 3; ++tick) {
    CHECK_THAT(bob("bash"), Contains("not ready"));
    CHECK_THAT(bob("kick"), Contains("not ready"));
    ticks(1);
  }
  dice.faces[4] = 4;
  CHECK_THAT(bob("bash"), Contains("You bash the Rat King on the feet for 7") && Contains("You stun"));
  CHECK_THAT(bob("kick"), Contains("not ready"));
  for (int tick = 0; tick < 2; ++tick) CHECK_THAT(tick_for(bob), Contains("reels, stunned"));
  CHECK_THAT(tick_for(bob), Contains("You parry the Rat King"));
  CHECK_THAT(bob("bash"), Contains("30 energy"));
  ticks(1);
  dice.faces[100] = 41;
  CHECK_THAT(bob("bash"), Contains("You bash") && !Contains("You stun"));
}

TEST_CASE_METHOD(Ring, "a rogue opens with BACKSTAB, and spells cost mana") {
  foe("king");
  dice.faces[3] = 3;
  bob("class rogue");
  CHECK_THAT(bob("backstab king"), Contains("for 12."));
  ticks(4);
  CHECK_THAT(bob("backstab"), Contains("only open a fight"));
  cyd("class wizard");
  CHECK_THAT(cyd("cast spark at king"), Contains("You scorch the Rat King"));
  CHECK(sheet("Cyd").mana == 18);
  ticks(2);
  gain_experience(realm(), player("Cyd"), 75);
  CHECK_THAT(cyd("cast frost"), Contains("You chill") && Contains("You stun"));
  ada("class priest");
  gain_experience(realm(), player("Ada"), 75);
  CHECK_THAT(ada("smite king"), Contains("You smite the Rat King"));
}

TEST_CASE_METHOD(Ring, "a hit may earn another swing, with either weapon") {
  foe("king");
  hand("Bob", "knife");
  bob("offhand knife. kill king");
  const auto swings = [&] {
    const std::string round = tick_for(bob);
    return std::pair{times_in(round, "thump the"), times_in(round, "slash the")};
  };
  CHECK(swings() == std::pair{1, 1});
  sheet("Bob").skills["double_attack"] = 40;
  CHECK(swings() == std::pair{2, 2});
  dice.faces[100] = 31;
  CHECK(swings() == std::pair{1, 1});
  dice.faces[100] = dice.faces[20] = 1;
  CHECK(swings() == std::pair{1, 1});
}

TEST_CASE_METHOD(Ring, "a killing blow may cleave into the next enemy, but into no bystander") {
  const auto [face, is_enemy, cleaves] =
      GENERATE(table<int, bool, bool>({{35, true, true}, {36, true, false}, {35, false, false}}));
  dice.faces[100] = face;
  sheet("Bob").skills["cleave"] = 35;
  const Thing& next = foe("king");
  if (is_enemy) bob("kill king");
  dice.faces[3] = 3;
  foe("rat", 1);
  bob("kill rat");
  const std::string round = tick_for(bob);
  CHECK_THAT(round, Contains("You kill the dairy rat!"));
  CHECK(times_in(round, "Your blow carries on into the Rat King") == (cleaves ? 1 : 0));
  CHECK((next.wounds > 0) == cleaves);
}

TEST_CASE_METHOD(Ring, "one who rests cannot move, is seen to rest, and is caught at it") {
  bob("rest");
  CHECK_THAT(bob("east"), Contains("STAND first"));
  CHECK_THAT(bob("recall"), Contains("STAND first"));
  CHECK_THAT(cyd("look"), Contains("Bob is here, resting."));
  ada("east");
  cyd("east");
  foe("sentry");
  dice.faces[20] = 1;
  CHECK_THAT(tick_for(bob), Contains("stabs you on the feet for 2.") && Contains("You scramble"));
  CHECK_THAT(tick_for(bob), Contains("tries to stab you, and misses"));
}

TEST_CASE_METHOD(Ring, "the dead leave a corpse to loot, which decays with what is in it") {
  foe("rat", 1);
  bob("kill rat");
  const std::size_t things = realm().things.all().size();
  CHECK_THAT(tick_for(bob), Contains("You gain 15 experience."));
  CHECK_THAT(cyd("look in corpse"), Contains("dairy rat corpse") && Contains("1 gold and a rat tail"));
  CHECK_THAT(cyd("get corpse"), StartsWith("error: "));
  CHECK(cyd("get tail from corpse") == "info: You take the rat tail.\n");
  ticks(59);
  CHECK_THAT(tick_for(bob), Contains("The dairy rat corpse crumbles away."));
  CHECK(realm().things.all().size() == things - 2);
}

TEST_CASE_METHOD(Ring, "a dead player leaves a corpse, is told, and may start anew") {
  foe("king");
  bob("class rogue. kill king");
  wound("Bob", 22);
  CHECK_THAT(tick_for(bob), Contains("kills you!") && Contains("You are dead") && Contains("RESTART"));
  CHECK(bob.prompt == "(dead) > ");
  CHECK_THAT(bob("look"), Contains("RESTART") && !Contains("Library"));
  CHECK_THAT(cyd("look"), Contains("corpse of Bob") && !Contains("Bob is here"));
  CHECK_THAT(cyd("loot"), Contains("wooden spoon") && Contains("5 gold"));
  CHECK_THAT(bob("restart"), Contains("Market Cross"));
  CHECK_THAT(bob("score"), Contains("level 1 Novice"));
}

TEST_CASE_METHOD(Table, "one who is attacked is too busy to talk, and then cold to her attacker alone") {
  bob("north");
  cyd("north");
  CHECK_THAT(bob("kill rennet"), Contains("Your standing falls"));
  CHECK_THAT(cyd("buy cheese"), Contains("too busy"));
  CHECK_THAT(cyd("talk to rennet"), Contains("I'm hitting someone"));
  CHECK_THAT(bob("talk to rennet"), Contains("now you want to talk?"));
  finish_fights();
  CHECK(health("Bob") == 1);
  CHECK_THAT(cyd("talk to rennet"), Contains("A volunteer! Cyd"));
  CHECK_THAT(bob("talk to rennet"), Contains("The Guild does not know you"));
}

TEST_CASE_METHOD(Ring, "a quest fails if its boss is killed by someone else") {
  for (const char* name : {"Ada", "Bob", "Cyd"}) {
    gain_experience(realm(), player(name), 75);
    start_quest(realm(), player(name), "ratting");
    for (int rat = 0; rat < 2; ++rat) {
      record(realm(), player(name), {Deed::Kind::defeat, "rat"});
      hand(name, "tail");
    }
    put_in_room(name, "hall");
  }
  for (Seat* each : {&ada, &bob, &cyd}) {
    (*each)("talk to rennet");
    (*each)("ask rennet about the king");
    CHECK_THAT((*each)("yes"), Contains("New quest: Regicide"));
  }
  for (const char* name : {"Ada", "Bob", "Cyd"}) put_in_room(name, "vault");
  REQUIRE(things_of("king", "vault").size() == 1);
  realm().things.set_wounds(*things_of("king", "vault").front(), 74);
  dice.faces[3] = 3;
  ada("follow bob");
  bob("group ada. kill king");
  CHECK_THAT(tick_for(cyd), Contains("Quest failed: Regicide"));
  CHECK(player("Ada").talk->quest_stage("regicide") == 2);
  CHECK(player("Bob").talk->quest_stage("regicide") == 2);

  put_in_room("Cyd", "hall");
  cyd("ask rennet about the king");
  CHECK_THAT(cyd("yes"), Contains("New quest: Regicide"));
  CHECK(things_of("king", "vault").size() == 1);
}

TEST_CASE_METHOD(Table, "a party follows, assists and shares experience") {
  CHECK_THAT(ada("group bob"), Contains("would have to FOLLOW you"));
  bob("follow ada");
  cyd("follow bob");
  ada("group bob");
  hush();
  ada("east");
  CHECK_THAT(cyd.heard(), Contains("You follow Bob east.") && Contains("room: Dairy Yard"));
  CHECK_THAT(bob("assist"), StartsWith("error: "));
  ada("kill 2.rat");
  CHECK_THAT(bob("assist"), Contains("You attack the dairy rat!"));
  CHECK(realm().foe_of(*player("Bob").body) == things_of("rat", "yard").at(1));
  CHECK_THAT(ada("west"), Contains("FLEE"));
  CHECK_THAT(ada("rest"), StartsWith("error: "));
  finish_fights();
  CHECK(sheet("Ada").experience == 8);
  CHECK(sheet("Bob").experience == 8);
  CHECK(sheet("Cyd").experience == 0);
  CHECK(things_of("rat", "yard").size() == 3);
  ticks(10);
  CHECK(things_of("rat", "yard").size() == 4);

  hush();
  bob("gtell well fought");
  CHECK(ada.heard() == "social: [party] Bob: well fought\n");
  CHECK(cyd.heard().empty());
  CHECK_THAT(bob("group"), Contains("Ada (leader)") && !Contains("Cyd"));
  ada("quit");
  CHECK_THAT(bob("group"), Contains("no party"));
}

TEST_CASE_METHOD(Table, "players who follow each other in a ring each move once") {
  ada("follow bob");
  bob("follow ada");
  CHECK(times_in(ada("north"), "room: ") == 1);
  CHECK(player("Bob").room() == "hall");
}

}  // namespace
}  // namespace mud
