#include <catch2/catch.hpp>

#include "dialogue/talk.hpp"

namespace hearken::dialogue {
namespace {

const std::string three_topics = with_npc(R"("rules": [
  {"topic": "rats", "once": true, "say": "Rats!"},
  {"topic": "mail", "say": ["Late.", "Still late."]},
  {"topic": "mill", "say": "Mine."}])");

const std::string asking = with_npc(R"(
  "rules": [{"topic": "mill", "say": "Buy it?", "go": "asking"}, {"topic": "rats", "say": "Rats!"}],
  "states": {
    "asking": {"lapses_to": "start", "rules": [{"act": "yes", "say": "Sold.", "go": "sold"}, {"say": "Well?"}]},
    "sold": {"final": true, "rules": [{"topic": "mill", "say": "Yours.", "end": true}]}})");

TEST_CASE("a greeting lists the open topics, and knows a later meeting") {
  Talk talk{three_topics};
  CHECK(talk.act("greeting").text ==
        R"(The miller says, "Hello. You can ask me about [rats], [mail] or [the mill].")");
  CHECK(talk.player.talking_to() == "npc");
  talk.ask("rats");
  CHECK(talk.act("farewell").ends);
  CHECK(talk.player.talking_to().empty());
  CHECK(talk.run({.action = "talk", .noun = {"npc"}}).words ==
        "Hello again. You can ask me about [mail] or [the mill].");
}

TEST_CASE("variants and deflections come in turn") {
  Talk talk{three_topics};
  CHECK(talk.ask("mail").words == "Late.");
  CHECK(talk.ask("mail").words == "Still late.");
  CHECK(talk.ask("mail").words == "Late.");
  CHECK(talk.type("fine weather").words ==
        "I can't help you there. Ask me about [rats], [mail] or [the mill].");
  CHECK(talk.type("fine weather").words ==
        "I wouldn't know. I could tell you about [rats], [mail] or [the mill].");
  CHECK(Talk{with_npc(R"("rules": [])")}.type("2").words == "I can't help you there.");
}

TEST_CASE("a number means what it meant in the last list shown") {
  Talk talk{three_topics};
  talk.act("greeting");
  const Reply rats = talk.type("1");
  CHECK(rats.words == "Rats!");
  CHECK(rats.choices == std::vector<Choice>{{2, "mail", "mail"}, {3, "the mill", "mill"}});
  CHECK(talk.type(" 2. ").words == "Late.");
  CHECK(talk.type("[The Mill]").words == "Mine.");
  CHECK(talk.type("99999999999999999999").words == "Which was that? (1) mail (2) the mill");
  CHECK(talk.type("2").words == "Mine.");
  CHECK(talk.run({.action = "ask_about", .noun = {"npc"}, .text = "2"}).words == "Mine.");
}

TEST_CASE("secret topics are not listed, and labelled rules carry their tone") {
  Talk talk{with_npc(R"("rules": [
    {"topic": "rats", "unlisted": true, "say": "Hush."},
    {"topic": "mail", "polite": true, "say": "Since you ask nicely."},
    {"label": "Threaten her", "act": "threat", "say": "Help!"},
    {"label": "Whistle", "say": "Tuneful."}])")};
  CHECK(talk.act("greeting").choices == std::vector<Choice>{{1, "Threaten her"}, {2, "Whistle"}});
  CHECK(talk.ask("rats").words == "Hush.");
  CHECK(talk.ask("mail").words == "I can't help you there.");
  CHECK(talk.type("whistle").words == "Tuneful.");
  CHECK(talk.type("1").words == "Help!");
  CHECK(talk.player.attitude("npc") == -40);
}

TEST_CASE("the closest rule answers, wherever it is written") {
  Talk talk{with_npc(R"("rules": [
    {"act": "greeting", "say": "greeting"}, {"tone": "hostile", "say": "hostile"},
    {"topic": "rats", "say": "rats"}, {"topic": "rats", "polite": true, "say": "polite rats"},
    {"topic": "rats", "act": "statement", "say": "told"}, {"act": "insult", "say": "insult"},
    {"topic": "mill", "tone": "hostile", "say": "rude mill"}])")};
  CHECK(talk.say({.act = "greeting", .topics = {"rats"}}).words == "rats");
  CHECK(talk.say({.act = "question", .polite = true, .topics = {"rats"}}).words == "polite rats");
  CHECK(talk.say({.act = "question", .tone = Tone::hostile, .topics = {"rats"}}).words == "rats");
  CHECK(talk.say({.act = "insult", .tone = Tone::hostile, .topics = {"rats"}}).words == "insult");
  CHECK(talk.say({.act = "insult", .tone = Tone::hostile, .topics = {"mill"}}).words == "rude mill");
  CHECK(talk.run({.action = "tell_about", .noun = {"npc"}, .text = "rats", .topics = {"rats"}}).words ==
        "told");
  CHECK(talk.run({.action = "tell_about", .actor = "npc", .topics = {"rats"}}).words == "rats");
}

TEST_CASE("a state asks its question, and lasts or lapses") {
  Talk talk{asking};
  talk.ask("mill");
  CHECK(talk.type("hmm").words == "Well?");
  SECTION("answered") {
    CHECK(talk.say({.act = "yes", .topics = {"rats"}}).words == "Sold.");
    CHECK(talk.ask("mill").ends);
    CHECK(talk.player.state("npc") == "sold");
    CHECK(Player{talk.script}.state("npc") == "start");
  }
  SECTION("answered by number") {
    CHECK(talk.type("hmm").choices.back() == Choice{3, "yes"});
    CHECK(talk.type("3").words == "Sold.");
  }
  SECTION("answered by a command") { CHECK(talk.run({.action = "yes"}).words == "Sold."); }
  SECTION("by a farewell") {
    CHECK(talk.act("farewell").words == "Goodbye.");
    CHECK(talk.player.state("npc") == "start");
  }
  SECTION("by walking off") {
    CHECK_FALSE(talk.player.respond(Result{.meaning = Command{.action = "look"}, .talking_to = "npc"}));
    CHECK(talk.player.state("npc") == "asking");
    CHECK_FALSE(talk.player.respond(Result{.meaning = Command{.action = "go"}}));
    CHECK(talk.player.state("npc") == "start");
  }
}

TEST_CASE("a farewell that mentions a topic is still a farewell") {
  Talk talk{with_npc(R"("rules": [
    {"topic": "rats", "once": true, "say": "Rats!"},
    {"topic": "mill", "act": "farewell", "say": "Mind the wheel."}])")};
  const auto part = [&](const std::vector<std::string>& acts, const std::string& topic) {
    const Reply reply = talk.say({.act = acts.front(), .acts = acts, .topics = {topic}});
    CHECK(reply.ends);
    return reply.words;
  };
  CHECK(part({"farewell"}, "rats") == "Goodbye.");
  CHECK(part({"request", "farewell", "thanks"}, "rats") == "Goodbye.");
  CHECK(part({"farewell"}, "mill") == "Mind the wheel.");
  CHECK(part({"farewell", "question"}, "rats") == "Rats!");
}

TEST_CASE("only what is addressed to a character gets a reply") {
  Talk talk{three_topics};
  const Analysis hello{.act = "greeting"};
  CHECK_FALSE(talk.player.respond(Command{.action = "emote", .noun = {"npc"}, .text = "says hello"}));
  CHECK_FALSE(talk.player.respond(Command{.action = "yes"}));
  CHECK_FALSE(talk.player.respond(Speech{.text = "hello", .analysis = hello}));
  CHECK_FALSE(talk.player.respond(Speech{.text = "hello", .to = "wall", .analysis = hello}));
  CHECK(talk.player.talking_to().empty());
}

TEST_CASE("orders, requests and gifts are agreed to or refused") {
  Talk talk{with_npc(R"("rules": [
    {"order": "open", "noun": "gate", "polite": true, "obey": true, "say": "Gladly."},
    {"order": "give", "noun": "key", "obey": true, "say": "Here."},
    {"order": "go", "direction": "north", "obey": true},
    {"give": "*", "say": "No."}, {"give": "loaf", "accept": true, "say": "Yum."},
    {"show": "ring", "say": "Pretty."}])")};
  const Command open{.action = "open", .actor = "npc", .noun = {"gate"}};
  const Reply refused = talk.run(open);
  CHECK(refused.words == "I'd rather not.");
  CHECK_FALSE(refused.order);
  CHECK(
      talk.player.respond(Speech{.to = "npc", .analysis = {.act = "request", .polite = true}, .order = open})
          ->order == open);
  CHECK(talk.run({.action = "ask_for", .noun = {"npc"}, .second = {"key"}}).order ==
        Command{.action = "give", .actor = "npc", .noun = {"key"}, .second = {"me"}});
  CHECK_FALSE(talk.run({.action = "give", .actor = "npc", .noun = {"key", "purse"}}).order);
  CHECK(talk.run({.action = "go", .actor = "npc", .direction = "north"}).order);
  CHECK_FALSE(talk.run({.action = "go", .actor = "npc", .direction = "south"}).order);
  CHECK(talk.give({"stone", "loaf"}).taken == std::vector<Stack>{{"loaf", 1}});
  CHECK(talk.give({"stone"}).taken.empty());
  CHECK(talk.run({.action = "show", .noun = {"ring"}, .second = {"npc"}}).words == "Pretty.");
  CHECK(talk.run({.action = "show", .noun = {"loaf"}, .second = {"npc"}}).words == "So I see.");
}

TEST_CASE("attitude follows tone, and an apology only mends") {
  Talk talk{with_npc(
      R"("moved_by": {"polite": 12}, "rules": [{"topic": "mill", "if": "mood friendly", "say": "Mine."}])")};
  talk.say({.act = "insult", .tone = Tone::hostile, .strength = 0.5, .polite = true});
  CHECK(talk.player.attitude("npc") == -30);
  CHECK(talk.act("greeting").words == "What do you want?");
  for (const int expected : {-5, 0, 0}) {
    talk.act("apology");
    CHECK(talk.player.attitude("npc") == expected);
  }
  CHECK(
      talk.say({.act = "question", .tone = Tone::friendly, .strength = 1, .polite = true, .topics = {"mill"}})
          .words == "Mine.");
  CHECK(talk.player.attitude("npc") == 27);
  talk.player.set_attitude("npc", -500);
  CHECK(talk.player.attitude("npc") == -100);
}

TEST_CASE("the busy and the offended brush the player off") {
  Talk talk{with_npc(
      R"("faction": "town", "rules": [{"act": "threat", "say": "Guards!", "do": "standing town -6"}])",
      R"("factions": {"town": {"standing": 10, "shuns_below": 5}})")};
  for (const auto& [activity, words] :
       {std::pair{Activity::resting, "Not now. I'm resting."},
        std::pair{Activity::fighting, "Can't you see that I'm in a fight?"},
        std::pair{Activity::fighting_player, "You attack me, and now you want to talk?"}}) {
    talk.host.activity = [busy = activity](std::string_view) { return busy; };
    const Reply reply = talk.act("threat");
    CHECK(reply.words == words);
    CHECK(reply.ends);
    CHECK_FALSE(talk.player.greet("npc", talk.host));
  }
  talk.host.activity = {};
  CHECK(talk.player.standing("town") == 10);
  CHECK(talk.act("greeting").words == "Hello.");
  talk.act("threat");
  CHECK(talk.act("greeting").words == "I have nothing to say to the likes of you.");
  talk.player.set_standing("town", 5);
  CHECK_FALSE(talk.act("greeting").ends);
}

TEST_CASE("the host's effects run before the topics are listed") {
  std::string opened;
  Host host;
  host.conditions["open"] = [&](const Call& call) { return opened == "npc:" + call.argument; };
  host.effects["open"] = [&](const Call& call) { opened = call.character + ':' + call.argument; };
  host.fields["hour"] = [](const Call&) { return "noon"; };
  Talk talk{with_npc(R"("rules": [
    {"topic": "rats", "unless": "discussed rats", "do": ["open mill door", "remember told"], "say": "At {{hour}}: {{topics}}"},
    {"topic": "mill", "if": ["open mill door", "remembers told"], "do": "forget told", "say": "Mine."}])"),
            host};
  CHECK(talk.ask("rats").words == "At noon: [the mill]");
  CHECK(talk.player.remembers("told"));
  CHECK(talk.ask("mill").choices.empty());
}

TEST_CASE("an author's words replace ours, and a player's are only data") {
  Talk talk{with_npc(R"("rules": [{"topic": "rats", "say": "a"}, {"topic": "mail", "say": "b"}],
                        "replies": {"deflect": {"narrate": "{{Name}} shrugs.", "say": "{{said}}? {{topics}}"}},
                        "wording": {"speech": "{{name}}: {{words}}"})",
                     R"("wording": {"topic": "{{number}}={{label}}", "topic_last_separator": " oder "},
                        "replies": {"thanks": "Bitte, {{player}}."})"),
            {.player_name = "{{name}}"}};
  CHECK(talk.type("<b>&{{name}}\x1b[2J").text ==
        "The miller shrugs.\nthe miller: <b>&{{name}} [2J? 1=rats oder 2=mail");
  CHECK(talk.act("thanks").words == "Bitte, {{name}}.");
}

TEST_CASE("a word garbles one way in a language, and clears as skill grows") {
  const Language goblin{.id = "goblin", .syllables = {"gra", "zuk", "ee", "nak"}};
  const std::string water = garble(goblin, "water", 0);
  CHECK(water != "water");
  CHECK(garble(goblin, "water,  12 wAter!", 0) == water + ",  12 " + water + "!");
  CHECK(garble(goblin, "Water", 0) == static_cast<char>(water.front() - 'a' + 'A') + water.substr(1));
  CHECK(garble({.id = "elvish"}, "cold water", 0) != garble({.id = "dwarvish"}, "cold water", 0));
  CHECK(garble({.id = "dog", .syllables = {"ur"}}, "ur", 0) != "ur");

  int clear_at_30 = 0;
  for (int i = 0; i < 500; ++i) {
    const std::string word = "w" + std::to_string(i);
    const bool clear = garble(goblin, word, 30) == word;
    clear_at_30 += clear ? 1 : 0;
    REQUIRE(garble(goblin, word, clear ? 60 : 0) == garble(goblin, word, 30));
    REQUIRE(garble(goblin, word, 0) != word);
    REQUIRE(garble(goblin, word, fluent) == word);
  }
  CHECK(clear_at_30 == Approx(150).margin(35));
}

TEST_CASE("a stranger is heard by skill and by the words taught") {
  Talk talk{with_npc(R"("language": "goblin", "rules": [
    {"topic": "rats", "narrate": "She points.", "say": "Big rats!", "do": "learn_word goblin Rats"},
    {"topic": "mill", "unless": "speaks goblin 100", "language": "common", "say": "I teach.", "do": "learn goblin 500"}])",
                     R"("languages": {"goblin": {"syllables": ["ug"]}, "common": {"skill": 100}})")};
  const Reply reply = talk.ask("rats");
  CHECK(reply.narration == "She points.");
  CHECK(reply.words == "Ugug rats!");
  CHECK(reply.choices.at(1).label == "ugug ugug");
  CHECK(talk.type("2").words == "I teach.");
  CHECK(talk.player.skill("goblin") == fluent);
  CHECK(talk.player.hear("goblin", "Big mill") == "Big mill");
  CHECK(Player{talk.script}.hear("goblin", "rats") == "ugug");
}

}  // namespace
}  // namespace hearken::dialogue
