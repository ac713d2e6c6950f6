#include <future>

#include "parser/player.hpp"

namespace hearken::tests {
namespace {

TEST_CASE("scenes share a world, and each knows only what was placed in it") {
  World world{Lexicon::english()};
  world.put({.id = "moon", .label = "moon", .at = At::here});
  world.put({.id = "chest", .label = "chest", .is = {"container"}});
  world.put({.id = "ring", .label = "ring", .in = "chest"});
  Player near;
  Player far;
  near.scene = far.scene = Scene{world};
  near.scene.place("chest", At::here);
  CHECK(near.types("take ring") == "take ring");
  CHECK(far.types("take ring") == "error: unknown_noun");
  CHECK(far.types("x moon") == "examine moon");

  world.put({.id = "ring", .label = "cursed goblet", .in = "chest"});
  CHECK(near.types("take goblet") == "take ring");
  CHECK(near.types("take ring") == "error: unknown_noun");

  CHECK(far.scene.remove("ring"));
  CHECK(world.find("ring") == nullptr);
  CHECK_FALSE(world.remove("ring"));
  CHECK(near.types("take goblet") == "error: unknown_noun");
}

TEST_CASE("what is away is found the same, whether few or many share its name") {
  World world{Lexicon::english()};
  world.put({.id = "nest", .label = "nest", .is = {"container"}});
  const int strangers = GENERATE(0, 50);
  for (int each = 0; each < strangers; ++each) world.put({.id = std::to_string(each), .label = "grey rat"});
  world.put({.id = "rat", .label = "grey rat", .in = "nest"});
  world.put({.id = "king", .label = "rat king", .at = At::away});
  Player player;
  player.scene = Scene{world};
  CHECK(std::get<Error>(player.parse("x grey rat").meaning).noun == Words{"king"});
  player.scene.place("nest", At::away);
  CHECK(std::get<Error>(player.parse("x grey rat").meaning).noun == Words{"rat"});
  CHECK(std::get<Error>(player.parse("x rat king").meaning).noun == Words{"king"});
  player.scene.place("king", At::hidden);
  CHECK(player.types("x rat king") != "error: not_here");
}

TEST_CASE("a newcomer is not taken for the thing whose room in the store it has") {
  World world{Lexicon::english()};
  world.put({.id = "rat", .label = "rat"});
  Player player;
  player.scene = Scene{world};
  player.scene.place("rat", At::here);
  world.remove("rat");
  world.put({.id = "gem", .label = "gem"});
  CHECK(player.scene.at("gem") == At::hidden);
  CHECK(player.types("take gem") == "error: unknown_noun");
}

TEST_CASE("what a removed holder held stays in everyone's sight") {
  World world{Lexicon::english()};
  world.put({.id = "tray", .label = "tray", .at = At::here});
  world.put({.id = "cup", .label = "cup", .in = "tray"});
  Player player;
  player.scene = Scene{world};
  world.remove("tray");
  CHECK(player.types("take cup") == "take cup");
}

TEST_CASE("things move between nameless rooms and closed pockets") {
  World world{Lexicon::english()};
  for (const char* room : {"hall", "yard"}) world.put({.id = room, .label = room, .is = {"nameless"}});
  world.put({.id = "thief", .label = "thief", .is = {"person", "closed"}, .in = "hall"});
  world.put({.id = "cup", .label = "cup", .in = "hall"});
  Player player;
  player.scene = Scene{world};
  player.scene.place("hall", At::here);
  player.scene.place("yard", At::away);
  CHECK(player.types("take all") == "take cup");
  CHECK(player.types("x hall") == "error: unknown_noun");
  CHECK(player.types("x yard") == "error: unknown_noun");
  world.move("cup", "yard");
  CHECK(player.types("x cup") == "error: not_here");
  player.scene.place("cup", At::held);
  player.scene.move("cup", "thief");
  CHECK(player.types("x cup") == "error: unknown_noun");
  CHECK_THROWS_WITH(world.move("hall", "cup"), Catch::Contains("cycle"));
  CHECK_THROWS_WITH(world.move("cup", "moon"), Catch::Contains("moon"));
  player.scene.set_self("thief");
  CHECK(player.scene.at("cup") == At::held);
}

TEST_CASE("a count comes from a stack that is large enough, now") {
  Player player;
  player.scene.add({.id = "white", .label = "white gold", .count = 5});
  player.scene.add({.id = "red", .label = "red gold", .count = 50});
  CHECK(player.types("take 20 gold") == "take red");
  CHECK(player.types("take 4 gold") == "which? white red");
  player.scene.add({.id = "white", .label = "white gold", .count = 2});
  CHECK(player.types("white") == "error: too_few");
}

TEST_CASE("long and untidy lines are within the allowance of work") {
  Player player;
  std::string list = "take lantren";
  for (int each = 0; each < 14; ++each) list += ", brass key, iron key";
  CHECK(player.types(list) == "take lamp brass iron");
  CHECK(player.types(
            "I would really like to take the brass key and the iron kye and the old lantren, please!") ==
        "take brass iron lamp");
  CHECK(player.types(
            "miller, could you please give the brass key and the iron kye and the lantren to me now") ==
        "give brass iron lamp me");
}

TEST_CASE("a thing follows its holder, and outlasts it") {
  Scene scene = Player{}.scene;
  scene.add({.id = "tin", .label = "tin", .is = {"closed"}, .in = "sack"});
  scene.add({.id = "pin", .label = "pin", .in = "tin"});
  CHECK(scene.at("pin") == At::hidden);
  const Scene copy = scene;
  scene.set_trait("tin", "closed", false);
  scene.remove("tin");
  CHECK(scene.find("pin")->in == "sack");
  CHECK(scene.at("pin") == At::here);
  scene.place("sack", At::away);
  CHECK(scene.at("pin") == At::away);
  CHECK(copy.at("tin") == At::here);
}

TEST_CASE("pronouns and open questions are checked against the scene of now") {
  Player player;
  player.session.mention(Words{"lamp"}, player.scene);
  CHECK(player.types("take it") == "take lamp");
  player.scene.remove("lamp");
  CHECK_THAT(player.types("drop it"), Catch::StartsWith("error"));
  CHECK(player.types("take key") == "which? brass iron");
  player.scene.remove("brass");
  CHECK(player.types("1") == "error: not_here");
}

TEST_CASE("threads parse against one world at once") {
  // Its own lexicon, so that whatever is built on first use is built while they race.
  const Lexicon lexicon = Lexicon::english().with_json("{}");
  World world{lexicon};
  for (const char* name : {"lantern", "brass key", "iron key"})
    world.put({.id = name, .label = name, .at = At::here});
  world.put({.id = "miller", .label = "miller", .is = {"person"}, .at = At::here});
  const Scene common{world};
  const auto play = [&] {
    const Scene own{world};
    Session session{lexicon};
    std::vector<Result> results;
    for (int round = 0; round < 20; ++round) {
      for (const char* line :
           {"taek lantren", "x key", "2", "take chainsaw", "hello", "thanks for the keys", "bye"})
        results.push_back(session.parse(line, round % 2 == 0 ? common : own));
    }
    return results;
  };
  std::vector<std::future<std::vector<Result>>> threads(4);
  for (auto& thread : threads) thread = std::async(std::launch::async, play);
  const std::vector<Result> expected = play();
  CHECK(gist(expected.front()) == "take lantern");
  for (auto& thread : threads) CHECK(thread.get() == expected);
}

TEST_CASE("each stage can be switched off") {
  const auto [stage, line] =
      GENERATE(table<Stage, std::string>({{Stage::spelling, "taek lamp"},
                                          {Stage::punctuation, "take *lamp*"},
                                          {Stage::insertion, "lamp"},
                                          {Stage::leading_words, "i want to take lamp"},
                                          {Stage::irrelevant_words, "take lamp quickly"},
                                          {Stage::verb_and_next_word, "take lamp zorblat fnord"},
                                          {Stage::verb_alone, "inventory zorblat fnord"},
                                          {Stage::sense_check, "talk"}}));
  const auto uses_the_stage = [wanted = stage](const Result& result) {
    return std::ranges::count(result.repairs, wanted, &Repair::stage) > 0;
  };
  INFO(line);
  CHECK(uses_the_stage(Player{}.parse(line)));
  CHECK_FALSE(uses_the_stage(Player{"{}", {.without = {stage}}}.parse(line)));
  CHECK(stage_named(to_string(stage)) == stage);
}

TEST_CASE("settings choose among things that fit equally well") {
  Player player;
  Settings& settings = player.session.settings();
  CHECK(player.types("take 1.key") == "take brass");
  settings.count_from = 0;
  CHECK(player.types("take 1.key") == "take iron");
  settings.take_first = true;
  CHECK(player.types("take key") == "take brass");

  player.scene.add({.id = "secret", .label = "bone key", .at = At::hidden});
  settings.prefer = [](std::string_view action, std::string_view slot, const Entity& entity) {
    CHECK(entity.id != "secret");
    return action == "take" && slot == "noun" && entity.id == "iron" ? 1 : 0;
  };
  settings.take_first = false;
  CHECK(player.types("take key") == "take iron");
  CHECK(player.types("take brass key") == "take brass");
  CHECK(player.types("x key") == "which? brass iron");
}

TEST_CASE("a line is read up to each limit, and past it is refused by name") {
  Player player{"{}", {.limits = {.line_bytes = 20, .command_words = 3, .speech_words = 2}}};
  const auto limit_passed = [&](const std::string& line) {
    const Result result = player.parse(line);
    return gist(result) == "error: too_long" ? result.message->arguments.at("limit") : "none";
  };
  CHECK(limit_passed("look" + std::string(16, ' ')) == "none");
  CHECK(limit_passed("look" + std::string(17, ' ')) == "20");
  CHECK(limit_passed("x oil lamp") == "none");
  CHECK(limit_passed("x the oil lamp") == "3");
  player.session.start_conversation("miller");
  CHECK(limit_passed("fine day") == "none");
  CHECK(limit_passed("a fine day") == "2");
  CHECK(player.types("caf\xe9") == "error: bad_text");
}

TEST_CASE("completion offers what could come next in this scene") {
  Player player;
  const auto complete = [&](std::string_view partial) {
    return player.session.complete(partial, player.scene);
  };
  CHECK(complete("exa") == Completions{0, {"examine"}});
  CHECK(complete("TAKE L") == Completions{5, {"lamp", "lantern"}});
  CHECK(complete("take brass k") == Completions{11, {"key"}});
  CHECK(complete("look then put lamp in sa") == Completions{22, {"sack"}});
  CHECK(complete("go northe") == Completions{3, {"northeast"}});
  CHECK(complete("take zz").words.empty());
}

TEST_CASE("a host asks its own numbered question") {
  Player player;
  const auto ask = [&] {
    return player.session.ask("Which?",
                              {{.label = "green tea"}, {"the lamp", {.action = "buy", .noun = {"lamp"}}}});
  };
  CHECK(ask().message->text == "Which? (1) green tea or (2) the lamp");
  CHECK(player.parse("3").message->id == "out_of_range");
  CHECK(player.command("green") == Command{.action = "choose", .text = "green tea", .number = 1});
  ask();
  CHECK(player.types("second") == "buy lamp");
  ask();
  CHECK(player.types("cancel") == "none");
  ask();
  CHECK(player.types("take sack") == "take sack");
}

TEST_CASE("a host asks its own yes-or-no question") {
  Player player;
  CHECK(player.session.confirm("Sure?").message->text == "Sure? (yes or no)");
  CHECK(player.types("y") == "yes");
  player.session.confirm("Sure?");
  CHECK(player.types("n") == "no");
  CHECK(player.types("n") == "go north");
}

TEST_CASE("a session that is saved and restored after every line plays the same") {
  Player steady;
  Player restored;
  for (const char* line :
       {"x lamp", "take it", "again", "take key", "iron", "put lamp in", "sack", "take zorblat", "oops lamp",
        "atack miller", "yes", "hello", "open sack", "2", "bye", "x him"}) {
    const std::string state = restored.session.save();
    restored.session = Session{restored.lexicon};
    restored.session.restore(state, restored.scene);
    CHECK(to_json(restored.parse(line)) == to_json(steady.parse(line)));
  }
}

TEST_CASE("a state of version 1 can still be restored") {
  constexpr std::string_view state = R"json({"version": 1, "it": ["lamp"], "last_words": "x lamp",
    "question": {
      "kind": "which", "message": "Which key?", "message_id": "which", "message_arguments": {}, "utterance": "",
      "subject": {"command": {"action": "take", "verb": "take", "noun": ["brass"]}, "line": "take <noun>",
                  "slots": ["noun"], "doubts": [{"slot": "noun", "index": 0, "ids": ["brass", "iron"]}]},
      "choices": [
        {"label": "the brass key", "id": "brass", "draft": {
          "command": {"action": "take", "verb": "take", "noun": ["brass"]}, "line": "take <noun>", "slots": ["noun"]}},
        {"label": "the iron key", "id": "iron", "draft": {
          "command": {"action": "take", "verb": "take", "noun": ["iron"]}, "line": "take <noun>", "slots": ["noun"]}}]},
    "chain": {"line": "take key then go north", "next": 14, "actor": ""}})json";
  Player player;
  SECTION("whole") {
    player.session.restore(state, player.scene);
    CHECK_THROWS_AS(player.session.restore(R"({"version": 3})", player.scene), LoadError);
    CHECK(player.types("2") == "take iron");
    CHECK(gist(player.session.next(player.scene)) == "go north");
  }
  SECTION("less a question about something that is gone") {
    player.scene.remove("iron");
    player.session.restore(state, player.scene);
    CHECK_THAT(player.types("1"), Catch::StartsWith("error"));
    CHECK(player.types("take it") == "take lamp");
  }
  SECTION("until it is reset") {
    player.session.restore(state, player.scene);
    player.session.reset();
    CHECK(player.types("take it") == "error: no_referent");
  }
}

TEST_CASE("a host opens and closes a conversation") {
  Player player;
  player.session.start_conversation("miller");
  const Result result = player.parse("the harvest was poor");
  CHECK(gist(result) == "speech to miller");
  CHECK(result.talking_to == "miller");
  player.session.end_conversation();
  CHECK(player.session.talking_to().empty());
  CHECK_THAT(player.types("the harvest was poor"), Catch::StartsWith("error"));

  player.session.start_conversation("miller");
  player.scene.place("miller", At::away);
  CHECK(player.parse("look").talking_to.empty());
}

}  // namespace
}  // namespace hearken::tests
