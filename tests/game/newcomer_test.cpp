#include "game/sitting.hpp"

namespace {

/// A game that the hints have brought as far as a fact.
Sitting played_until(const std::string& fact) {
  Sitting play;
  play.follow_hints_until(fact);
  return play;
}

int gold_in(const Sitting& play, const std::string& holder) {
  int total = 0;
  for (const auto& [id, thing] : play.game.position().things)
    total += world::kind_of(id) == "gold" && thing.holder == holder ? thing.count : 0;
  return total;
}

}  // namespace

TEST_CASE("nothing but chatty sentences wins") {
  Sitting play;
  play.follow({"Hi! Where am I exactly? => Fallen Vault",
               "I'll grab the lamp off the bike, it might come in handy => You take the lamp",
               "okay, let's head north, I'm curious => Chapel",
               "what does the writing on the wall say? => Let it fly",
               "I think I'll try going east => Darkness",
               "it's too dark, turn on my lamp => crowbar",
               "ooh, pick up the crowbar please => You take the crowbar",
               "now let's go back to the tomb => Chapel",
               "use the crowbar to pry the lid open => silver bell",
               "great, I'll take the bell => You take the silver bell",
               "I'd like to continue north => dead knight",
               "Hello there, who are you? => Sir Godric",
               "what do you want me to do? => ring on my helmet",
               "Okay, I'll toss the bell at his helmet => The stair is clear",
               "phew, let's head upstairs => Operations Room",
               "is there anything behind the calendar? => brass key",
               "I want to go to the generator room => Generator Room",
               "let's try flipping the blue one => roars",
               "now go back to the computer => Operations Room",
               "could you turn the computer on for me? => THINKING OF A CITY",
               "is it Paris? => HERE IS MORE",
               "my guess is London => YOUR DIGIT IS 1",
               "thanks, computer! => REGARDS",
               "next I want to go to the bunk room => Bunk Room",
               "let's try to open the lockbox => a card",
               "what's written on the card? => written 3",
               "alright, head back to the keypad => Operations Room",
               "I'm going to type 193 on the keypad => swings open",
               "finally! go outside => Village Green",
               "Good evening Mrs Tansy, what are you baking? => Will you?",
               "sure, I'd be happy to help => iron key",
               "thanks, I'll be back with the quince. Bye! => Mind how you go",
               "let's go to the orchard => quince tree",
               "give the tree a good shake => lets go",
               "pick up the fruit and head back to Mrs Tansy => Village Green",
               "here's your quince => Quest complete",
               "let me study the phrasebook => fluent",
               "I want to go down to the beach => Shingle Beach",
               "hi, what's your name? => Ilka",
               "I need that oar, could I have it? => presents it",
               "thank you so much, good luck with the boat, goodbye => May your rain be warm",
               "now I'll walk over to the jetty => Obed",
               "Obed, I believe this oar belongs to you => Give it here",
               "sure, here's the oar => Nicely?",
               "would you please take me over to the lighthouse? => Get in the boat",
               "great, let's hop in the boat => royalty",
               "Hello Miss Quill, I have a letter for you => For me?",
               "yes, here's your letter => and so did you"});
  CHECK(play.ending() == "together");
}

TEST_CASE("going to a person or thing that was seen earlier walks there") {
  Sitting play;
  play.follow({"take lamp", "north", "go to the knight"});
  CHECK(play.game.position().view().here() == "chapel");
  play.follow({"north", "south", "south", "go to the knight => by way of the chapel",
               "walk back to the bicycle => Fallen Vault", "go find the knight => Foot of the Stair",
               "I want to go to the tomb => Chapel", "go to the chapel => there already"});

  Sitting later = played_until("code_accepted");
  later.follow({"north", "go to the green => there already", "go see the knight => empty armour",
                "go to Mrs Tansy => Village Green"});
}

TEST_CASE("a key in hand doesn't hide the way to its lock") {
  played_until("card_read").follow({"west", "go to the lockbox => Bunk Room"});
}

TEST_CASE("GO OUTSIDE takes the door to the open air") {
  played_until("knight_gone").follow({"up", "go outside => The steel door is locked"});
  played_until("code_accepted").follow({"go outside => Village Green", "go outside => out of doors already"});
}

TEST_CASE("more hints go up the same ladder, and a yes is taken at their menus") {
  Sitting play = played_until("knight_gone");
  play.follow({"up", "west", "hint => (2) getting a digit", "no => All right", "hint",
               "yes please => Do you want it?", "yes please => just the right switches", "look",
               "another hint => Do you want it?", "yes, please => after each flip",
               "tell me more => Do you want it?", "ok => Have exactly", "give me another hint",
               "yes => type “", "one more hint => reread", "yes please => just the right switches"});
  SECTION("until its puzzle is solved") {
    play.follow({"flip blue => roars", "another hint => a hint about?"});
  }
  SECTION("but not in conversation") {
    Sitting{}.follow({"n", "n", "talk to knight", "tell me more => The knight says"});
  }
  SECTION("with menus too") { Sitting{{.menus = true}}.follow({"hint => (1) yes", "yes please => Hint:"}); }
}

TEST_CASE("the knight answers for himself") {
  Sitting play;
  play.follow({"n", "n", "talk to knight => the bell", "why are you guarding this? => six hundred years",
               "can you let me pass? => None pass", "what's that you're holding? => A halberd",
               "where is the bell? => buried it", "where is the bell? => among the bones",
               "who was the abbess? => Her verse", "give sandwich to knight => a bell that I am waiting for",
               "bye, I'll look for the bell => I shall be here"});
}

TEST_CASE("characters answer about what they hold, sell or sing") {
  played_until("code_accepted")
      .follow({"north", "hello", "what do you sell? => the bun for one gold coin",
               "ask tansy about the bun => a currant in it", "ask tansy about the key => Will you?"});
  played_until("skerrish")
      .follow({"go to the green", "north", "hello", "what are you singing? => ninety verses",
               "what are you holding? => this fine oar", "goodbye, and look after that oar => May your rain",
               "southeast", "what are you smoking? => seaweed", "how much is the ferry? => goes free"});
}

TEST_CASE("a courteous goodbye is not the please that Obed wants") {
  Sitting play = played_until("obed_has_oar");
  play.follow(
      {"good night, and thank you for telling me about the ferry => Ar.", "enter boat => talked over"});
}

TEST_CASE("part of the gold can be moved, and piles that meet become one") {
  Sitting play;
  play.follow(
      {"take lamp", "turn it on", "n", "e", "take seven coins", "take a couple of coins => 2 gold coins"});
  CHECK(gold_in(play, "urn") == 4);
  play.follow({"drop a coin => a gold coin", "score => Gold: 1.", "take it", "inventory => 2 gold coins",
               "take gold from urn => 4 gold coins", "drop 2 coins and the sandwich => 2 gold coins",
               "put three coins in the urn => 3 gold coins"});
  CHECK(std::vector{gold_in(play, "me"), gold_in(play, "ossuary"), gold_in(play, "urn")} ==
        std::vector{1, 2, 3});
  play.follow({"undo", "score => Gold: 4.", "west", "drop a coin", "drop a coin", "look => 2 gold coins",
               "take gold", "east", "take all", "inventory => 6 gold coins"});
  CHECK(gold_in(play, "me") == 6);
}
