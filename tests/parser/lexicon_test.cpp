#include <set>

#include "lexicon/lexicon_data.hpp"
#include "parser/player.hpp"

namespace hearken::tests {
namespace {

TEST_CASE("the English lexicon has at least 500 ways to phrase a verb") {
  // A phrasing is a verb with the first choice of each word after it; slots and other choices add nothing.
  std::set<std::string> phrasings;
  const Lexicon english = Lexicon::english();
  for (const auto& [name, action] : detail::Access::data(english).definitions.actions) {
    for (const lexicon::Line& line : action.lines) {
      std::string rest;
      for (const lexicon::Element& element : std::span{line.elements}.subspan(1)) {
        if (!element.is_slot()) rest += ' ' + element.words.front();
      }
      for (const std::string& verb : line.elements.front().words) phrasings.insert(verb + rest);
    }
  }
  CHECK(phrasings.size() >= 500);
}

TEST_CASE("the built-in patterns and templates pass the checks that only a game's own get as they load") {
  int layers = 0;
  for (const auto& file : std::filesystem::directory_iterator{HEARKEN_SOURCE_DIR "/lexicons/en"}) {
    if (file.path().filename().string().starts_with("speech_")) continue;
    CHECK_NOTHROW(Lexicon::english().with_file(file));
    ++layers;
  }
  CHECK(layers >= 8);
}

TEST_CASE("rewrites that are too large to search together are tried in turn") {
  std::string layer = R"({"rewrites": [)";
  for (int rule = 0; rule < 80; ++rule) layer += R"({"from": "[a-z]{1000}", "to": "wait"},)";
  CHECK(Player{layer + R"({"from": "zork", "to": "take lamp"}]})"}.types("zork") == "take lamp");
}

TEST_CASE("a layer adds an action, and leaves the lexicon under it alone") {
  Player player{
      R"({"actions": {"enchant": {"fallback": "touch", "grammar": ["enchant|frotz [up] <noun>"]}}})"};
  CHECK(player.command("FROTZ up the lamp") == Command{.action = "enchant",
                                                       .verb = "frotz",
                                                       .noun = {"lamp"},
                                                       .fallback = "touch",
                                                       .understood = "enchant the oil lantern"});
  CHECK(player.types("enchnat lamp") == "enchant lamp");
  CHECK(player.lexicon.has_action("enchant"));
  CHECK_FALSE(Lexicon::english().has_action("enchant"));
  CHECK(Player{}.types("frotz lamp") == "error: unknown_verb");
}

TEST_CASE("a layer extends an action, and gives a verb a synonym") {
  Player player{R"({"actions": {"take": ["make off with <noun:many>"]}, "synonyms": {"plonk": "put"}})"};
  CHECK(player.types("make off with lamp and sack") == "take lamp sack");
  CHECK(player.types("take lamp") == "take lamp");
  CHECK(player.types("plonk lamp in sack") == "put_in lamp sack");
  CHECK(player.types("plonk down lamp") == "drop lamp");
}

TEST_CASE("a game's own line wins over the English one") {
  CHECK(Player{R"({"actions": {"punt": ["kick <noun>"]}})"}.types("kick sack") == "punt sack");
}

TEST_CASE("a layer removes actions, verbs, directions and rewrites") {
  Player player{R"json({"remove": {"actions": ["pull"], "verbs": ["kick"], "directions": ["northeast"],
                                   "answers": ["find"],
                                   "rewrites": ["where(?:'s|s| is| are| can i find) (.+)"]}})json"};
  CHECK_FALSE(player.lexicon.has_action("pull"));
  CHECK(player.command("take lamp").fallback.empty());
  CHECK_FALSE(std::holds_alternative<Command>(player.parse("kick sack").meaning));
  CHECK(player.types("hit sack") == "attack sack");
  CHECK(player.types("northeast") != "go northeast");
  CHECK(player.types("where is the lamp") == "examine lamp");
  CHECK(Player{}.types("where is the lamp") == "find lamp");
}

TEST_CASE("a layer changes which actions are risky") {
  Player player{R"({"actions": {"take": {"risky": true}, "attack": {"risky": false}}})"};
  CHECK(player.types("atack sack") == "attack sack");
  CHECK(player.types("take lantren") == "confirm? lamp");
  CHECK(player.types("yes") == "take lamp");
}

TEST_CASE("a set of lines works only while the scene enables it") {
  Player player{R"({"actions": {"enchant": {"set": "Spells", "grammar": ["frotz <noun>"]},
                                "take": [{"line": "yoink <noun>", "set": "thief"}]}})"};
  CHECK(player.types("frotz lamp") == "error: unknown_verb");
  player.scene.set_sets({"spells"});
  CHECK(player.types("frotz lamp") == "enchant lamp");
  CHECK(player.types("yoink lamp") == "error: unknown_verb");
  CHECK(player.types("frotz key") == "which? brass iron");
  player.scene.set_sets({"THIEF"});
  CHECK(player.types("1") == "error: not_understood");
  CHECK(player.types("yoink lamp") == "take lamp");
}

TEST_CASE("a game's own slots take every type of value") {
  Player player{R"({"actions": {
    "forge": ["weld <noun> to <second> using <tool=thing>"],
    "scry": ["scry <target=thing:known>"],
    "blink": ["teleport <way=direction> <paces=number>"],
    "aim": ["face <way=direction>"],
    "title": ["entitle <words=text>"],
    "tongue": ["language <tongue=goblin|elvish>"]}})"};
  using Slots = decltype(Command::own_slots);
  CHECK(player.command("weld brass key to iron key using lamp").own_slots == Slots{{"tool", {"lamp"}}});
  CHECK(player.command("scry ladder").own_slots == Slots{{"target", {"ladder"}}});
  CHECK(player.types("scry locket") == "error: unknown_noun");
  CHECK(player.command("teleport ne twelve").own_slots == Slots{{"paces", {"12"}}, {"way", {"northeast"}}});
  CHECK(player.command("entitle The Bold").own_slots == Slots{{"words", {"The Bold"}}});
  CHECK(player.command("language GOBLIN").own_slots == Slots{{"tongue", {"goblin"}}});
  CHECK(player.command("language elvihs").own_slots == Slots{{"tongue", {"elvish"}}});
  CHECK(player.parse("language french").message->id == "unknown_value");
  CHECK(player.types("scry key") == "which?");
  CHECK(player.command("iron").own_slots == Slots{{"target", {"iron"}}});
  player.scene.set_exits({{.direction = "up"}, {.direction = "west"}});
  CHECK(player.parse("face").message->arguments.at("options") == "(1) up or (2) west");
  CHECK(player.command("2").own_slots == Slots{{"way", {"west"}}});
}

TEST_CASE("a game's own lines use the built-in slots") {
  Player player{R"({"actions": {"ponder": ["ponder <topic>"], "warp": ["warp to <place>"],
                                "ward": ["ward <exit>"], "roll": ["reroll <number>"]}})"};
  player.scene.set_topics({{.id = "rats", .words = {"vermin"}}});
  player.scene.set_places({{.id = "yard", .label = "stable yard", .toward = "n"}});
  player.scene.set_exits({{.direction = "up", .words = {"stairs"}}});
  CHECK(player.command("ponder the vermin").topics == Words{"rats"});
  CHECK(player.command("warp to yard").place == "yard");
  CHECK(player.types("ward stairs") == "ward up");
  CHECK(player.command("reroll 20").number == 20);
}

TEST_CASE("a layer adds directions, states, numbers and rewrites") {
  Player player{
      R"json({"directions": {"starboard": ["sb"]}, "states": {"cursed": ["accursed"]}, "numbers": {"brace": 2},
                        "rewrites": [{"from": "what is (.+)", "to": "smell $1"}]})json"};
  player.scene.add({.id = "iron", .label = "iron key", .is = {"cursed"}});
  CHECK(player.types("sb") == "go starboard");
  CHECK(player.types("take accursed key") == "take iron");
  CHECK(player.types("take brace keys") == "take brass iron");
  CHECK(player.types("What is the lamp?") == "smell lamp");
}

TEST_CASE("a layer replaces messages and adds its own, and arguments stay text") {
  Player player{R"({"messages": {"unknown_noun": "No {{word}} to {{verb}}.", "cheer": "Hail, {{name}}!"}})"};
  CHECK(player.parse("take chainsaw").message->text == "No chainsaw to take.");
  CHECK(player.lexicon.message("cheer", {{"name", "<b>{{name}}&"}}).text == "Hail, <b>{{name}}&!");
  CHECK(player.lexicon.message("absent").text == "absent");
  const Lexicon later = player.lexicon.with_json(R"({"messages": {"cheer": "Hi."}})");
  CHECK(later.message("cheer").text == "Hi.");
  CHECK(later.message("unknown_noun", {{"word", "saw"}, {"verb", "get"}}).text == "No saw to get.");
}

}  // namespace
}  // namespace hearken::tests
