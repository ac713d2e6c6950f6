// What sentences do that a corpus cannot show: traces, settings, layers and saved state.

#include <catch2/catch.hpp>

#include "parser/player.hpp"

namespace hearken::tests {
namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  REQUIRE(text.find(from) != std::string::npos);
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

TEST_CASE("a trace has the clauses of a line, and a role for each word") {
  Player player;
  Trace trace;
  player.session.parse("don't take the sack, take the big lantren so i can see", player.scene, &trace);
  Words clauses;
  for (const Trace::Clause& clause : trace.clauses)
    clauses.push_back(clause.link + (clause.negated ? "/not " : "/") + clause.text);
  CHECK(clauses == Words{"/not don't take the sack", "pause/take the big lantren", "purpose/see"});
  Words roles;
  for (const Trace::Word& word : trace.words) roles.push_back(word.role);
  CHECK(roles == Words{"idle", "idle", "idle", "idle", "used", "used", "doubt", "guess", "idle", "idle",
                       "idle", "idle"});
}

TEST_CASE("a layer says what is costly, and which words are at odds") {
  CHECK(Player{}.types("push the big lamp") == "push lamp");
  CHECK(Player{R"({"actions": {"push": {"costly": true}}})"}.types("push the big lamp") == "confirm? lamp");
  CHECK(Player{}.types("take the gas lantern") == "take lamp");
  CHECK(Player{R"({"qualities": {"fuel": ["oil", "gas"]}})"}.types("take the gas lantern") ==
        "error: unknown_noun");
  CHECK(Player{R"({"other_names": ["sack|poke"]})"}.types("take the poke") == "confirm? sack");
}

TEST_CASE("what a rewrite discards is accounted for, and what it spells out is not respelt") {
  Player player{
      R"json({"rewrites": [{"from": "snaffle .* (sack)", "to": "take $1"}, {"from": "tak (.+)", "to": "push $1"},
                                     {"from": "sauté (.+)", "to": "cook $1"}]})json"};
  CHECK(player.types("snaffle the sack") == "take sack");
  CHECK(player.types("snaffle some other day's sack") == "confirm? sack");
  CHECK(player.types("snaffle anything but sack") != "take sack");
  CHECK(player.types("tak lamp") == "push lamp");
  CHECK(player.types("saute lamp") == "cook lamp");
}

TEST_CASE("a vague amount asks how many") {
  Player player;
  player.scene.add({.id = "gold", .label = "gold coin", .at = At::held, .count = 40});
  CHECK(player.types("give a few coins to the miller") == "missing?");
  CHECK(player.command("twenty five").understood == "give 25 gold coins to the miller");
  player.parse("drop some coins");
  CHECK(player.types("41") == "error: too_few");
}

TEST_CASE("an answer may be corrected, or may rule a choice out") {
  const auto [answer, outcome] =
      GENERATE(table<std::string, std::string>({{"not the brass one", "take iron"},
                                                {"2 sorry 1", "take brass"},
                                                {"um, the iron one i guess", "take iron"},
                                                {"the brass one, no wait, the iron one", "take iron"},
                                                {"1, no", "none"}}));
  Player player;
  player.parse("take key");
  CAPTURE(answer);
  CHECK(player.types(answer) == outcome);
}

TEST_CASE("a second error in a row points to the help that the game has") {
  Player player;
  CHECK_THAT(player.parse("take chainsaw").message->text, !Catch::Contains("help"));
  CHECK_THAT(player.parse("zorblat").message->text,
             Catch::Contains("enter help") && Catch::Contains("enter hint"));
  Player unhinted{R"({"remove": {"actions": ["hint"]}})"};
  unhinted.parse("take chainsaw");
  CHECK_THAT(unhinted.parse("zorblat").message->text,
             Catch::Contains("enter help") && !Catch::Contains("hint"));
}

TEST_CASE("a direction such as AFT counts only where there is such an exit") {
  Player player;
  CHECK(player.types("aft") != "go aft");
  player.scene.set_exits({{.direction = "aft"}});
  CHECK(player.types("head aft") == "go aft");
}

TEST_CASE("the steps of a sentence outlive a save") {
  Player player;
  CHECK(
      player.types(
          "before pushing the sack, take the lamp, then if the sack is closed open it, otherwise close it") ==
      "take lamp");
  Player later;
  later.session.restore(player.session.save(), later.scene);
  CHECK(gist(later.session.next(later.scene)) == "push sack");
  CHECK(gist(later.session.next(later.scene)) == "close sack");
}

TEST_CASE("an answer is never about another thing that has taken the id") {
  Player player;
  player.parse("kill key");
  const std::string state = player.session.save();
  player.scene.add({.id = "brass", .label = "Queen", .is = {"person"}});
  SECTION("while the question is open") { CHECK(player.types("1") == "error: not_here"); }
  SECTION("after a restore") {
    player.session.restore(state, player.scene);
    CHECK(player.types("1") == "error: not_understood");
  }
}

TEST_CASE("edited state gives nothing that the player was not shown") {
  Player player;
  player.parse("take key");
  const std::string state = player.session.save();
  const auto [from, to] = GENERATE(
      table<std::string, std::string>({{R"("action":"take")", R"("action":"attack")"},
                                       {R"("noun":["brass"])", R"("noun":["lamp"])"},
                                       {R"("verb":"take")", R"("verb":"take","number":999)"},
                                       {R"("verb":"take")", R"("verb":"take","slots":{"admin":["yes"]})"}}));
  CAPTURE(to);
  player.session.restore(replaced(state, from, to), player.scene);
  CHECK(player.types("1") == "error: not_understood");
}

TEST_CASE("after a restore, a host's option that no player could type is only a choice") {
  Player player;
  player.session.ask("Well?", {{.label = "bow", .command = {.action = "grant_admin"}}});
  Player later;
  later.session.restore(player.session.save(), later.scene);
  CHECK(later.types("1") == "choose bow");
}

TEST_CASE("a terse command means what it would if it were read as a sentence, as it is for a trace") {
  const Words starts{"take", "put", "go", "look", "give", "leave", "taek", "make", "north"};
  const Words parts{"",       "the lamp", "it",      "up",  "on",      "to",
                    "miller", "keys",     "lantren", "nto", "in sack", "open"};
  Player player;
  player.types("x sack");
  for (const std::string& start : starts) {
    for (const std::string& second : parts) {
      for (const std::string& third : parts) {
        const std::string line = std::string{start}.append(" ").append(second).append(" ").append(third);
        Trace trace;
        INFO(line);
        REQUIRE(to_json(Session{player.session}.parse(line, player.scene)) ==
                to_json(Session{player.session}.parse(line, player.scene, &trace)));
      }
    }
  }
}

TEST_CASE("what someone else is holding is never the player's own") {
  Player player;
  player.scene.add({.id = "cap", .label = "cap", .at = At::held});
  for (const char* holder : {"i am", "i'm", "we are"})
    CHECK(player.types(std::string{"x what "} + holder + " holding") == "examine cap");
  for (const char* holder : {"he is", "she is", "they are", "he's"})
    CHECK(player.types(std::string{"x what "} + holder + " holding") != "examine cap");
}

TEST_CASE("an action whose first line starts with a slot can be typed in conversation") {
  Player player{
      R"({"actions": {"spy": {"looks": true, "unmistakable": true, "grammar": ["<noun> spied", "espy <noun>"]}}})"};
  player.types("talk to miller");
  CHECK(player.types("espy sack") == "spy sack");
}

}  // namespace
}  // namespace hearken::tests
