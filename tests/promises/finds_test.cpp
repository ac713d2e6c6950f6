// Lines with which the fuzzer broke a promise, cut down, and what each should give.

#include <catch2/catch.hpp>

#include "oracle.hpp"

namespace hearken::promises {
namespace {

Game game_with(std::vector<Entity> entities) {
  return {.room = {.entities = std::move(entities), .exits = {{.direction = "up", .words = {"stairs"}}}}};
}

Game shed() {
  return game_with({{.id = "ash", .label = "Captain Ash", .is = {"person", "male"}},
                    {.id = "pole", .label = "pole", .in = "ash"},
                    {.id = "key", .label = "brass key", .at = At::held},
                    {.id = "pear", .label = "pear", .at = At::held},
                    {.id = "table", .label = "table", .is = {"supporter"}},
                    {.id = "lamp", .label = "small lantern", .in = "table"},
                    {.id = "red", .label = "red box", .is = {"container", "open"}},
                    {.id = "iron", .label = "iron box", .is = {"container", "closed"}},
                    {.id = "jack", .label = "jack-in-the-box"},
                    {.id = "gold", .label = "gold coins", .is = {"plural"}, .count = 50}});
}

TEST_CASE("a line that does not plainly order it runs nothing") {
  const std::string line = GENERATE(
      "drop pear. hm... not!", "drop pear please, scratch that", "no drpo pear", "the sign says uh drop pear",
      "hypothetically, here's the pear", "@here's the pear", "# do it", "# i mean drop pear",
      "should i have this pear", "take Captain and Ash if he is lying",
      "turn on lantern for a while if he is lying", "hang on table only if it is safe",
      "the stairs, if it is safe", "d this instant nvm",
      "burn the red box if the iron box is open, no sorry, the table", "give captain ash",
      "i want the pole. wait, no", "i want the lantern and the pole, no", "i need the lantern, never mind");
  CAPTURE(line);
  const Result result = shed().type(line);
  CHECK(result.command() == nullptr);
}

TEST_CASE("a correction with a misspelt verb is a command of its own") {
  Game game = shed();
  game.type("drop pear");
  const Result result = game.type("no, tkae lantern");
  REQUIRE(result.command() != nullptr);
  CHECK(result.command()->understood == "take the small lantern");
}

TEST_CASE("some of one of two like stacks can be asked for by position") {
  Game game = game_with({{.id = "one", .label = "gold coins", .count = 50},
                         {.id = "other", .label = "gold coins", .is = {"open"}, .count = 9}});
  const Result result = game.type("take 5 of the second gold coins");
  REQUIRE(result.command() != nullptr);
  CHECK(result.command()->noun == std::vector<std::string>{"other"});
  CHECK(result.command()->number == 5);
}

TEST_CASE("what is understood is worded so that it reads back") {
  const auto [line, understood] = GENERATE(table<std::string, std::string>({
      {"bribe key", "pay the brass key"},
      {"push ash using pole", "push Captain Ash using the pole"},
      {"wet jack", "water the jack-in-the-box"},
      {"ask two gold about rats", "ask 2 gold coins about rats"},
      {R"(:sighs "oh", sadly)", R"(emote sighs "oh", sadly)"},
  }));
  Game game = shed();
  REQUIRE(what_it_prints_it_parses(game, line));
  CHECK(game.transcript.front().result.command()->understood == understood);
}

TEST_CASE("options have labels that differ, though another slot is still empty") {
  Game game =
      game_with({{.id = "a", .label = "lamp", .is = {"on"}}, {.id = "b", .label = "lamp", .is = {"off"}}});
  const Result result = game.type("give lamp to box");
  REQUIRE(asks_which(result));
  CHECK(result.question()->options.front().label == "the active lamp");
  CHECK(result.question()->options.back().label == "the inactive lamp");
}

TEST_CASE("where TELL starts speech, telling about is worded with another verb") {
  Game game = shed();
  game.session.settings() = Settings::mud();
  CHECK(what_it_prints_it_parses(game, "mention rats to ash"));
}

TEST_CASE("OOPS in the line that it corrects is not read again") {
  Game game = shed();
  Words understood;
  for (Result result = game.type("x lantren. o lantren. go up"); understood.size() < 9;
       result = game.next()) {
    REQUIRE(result.command() != nullptr);
    understood.push_back(result.command()->understood);
    if (!result.more) break;
  }
  CHECK(understood == Words{"examine the small lantern", "examine the small lantern", "go up"});
  CHECK_NOTHROW(work_is_bounded(game, "Look2.o Look2"));
}

TEST_CASE("a text slot is never filled with nothing") {
  const Result result = shed().type("from i must forge wat");
  CHECK((result.command() == nullptr || !result.command()->text.empty()));
}

TEST_CASE("a guess is shown, even if no word is dropped or the command is split") {
  Game game = shed();
  CHECK(guesses_are_shown(game, GENERATE("take table lantern", "deflate two boxs")));
}

TEST_CASE("a stage that is switched off repairs no sentence") {
  const Result result =
      shed().without_repair(GENERATE("do it", "here's the pear", "drop key after taking lantern"));
  CHECK(result.repairs.empty());
}

TEST_CASE("a disabled verb does not hide a thing of the same name") {
  Game game = shed();
  CHECK_NOTHROW(secrets_keep(game, "whats lantern the best way to wink at the red to"));
}

TEST_CASE("a chain can be saved with a character that folds to several words") {
  Game game = shed();
  REQUIRE(game.type("go up. take \ufdfa").more);
  CHECK_NOTHROW(game.session.restore(game.session.save(), game.scene));
}

}  // namespace
}  // namespace hearken::promises
