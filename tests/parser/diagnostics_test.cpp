#include <iomanip>
#include <sstream>

#include "parser/player.hpp"

namespace hearken::tests {
namespace {

/// Broken JSON, and what is said of it.
using Faults = std::vector<std::pair<std::string, std::string>>;

template <typename Load>
std::string complaint(Load load) {
  try {
    load();
  } catch (const LoadError& error) {
    return error.what();
  }
  return "no complaint";
}

std::string lexicon_complaint(const std::string& json, JsonLimits limits = {}) {
  return complaint([&] { return Lexicon::english().with_json(json, "game.json", limits); });
}

std::string scene_complaint(const std::string& json, JsonLimits limits = {}) {
  return complaint([&] { return Scene::from_json(Lexicon::english(), json, "game.json", limits); });
}

TEST_CASE("broken JSON is refused in the same words, whatever it was meant to be") {
  for (const auto& [json, expected] : Faults{
           {"[]", "expected an object, found array"},
           {R"({"note": "a",})", "line 1, column 13: a trailing comma comes before the closing }; remove it"},
           {R"({"note": "a", "note": "b"})", "note: this key is given twice"},
           {R"({"version": 2})",
            "version: version 2 is from a later Hearken; this one reads up to version 1"},
           {R"({"version": "1"})", "version: expected a whole number, found string"},
           {R"({"version": 1e999})", "version: this number is too large"},
           {R"({"verison": 1})", R"(unknown key "verison"; did you mean "version"?)"},
           {R"({"xyzzy": 1})", R"(unknown key "xyzzy")"},
       }) {
    CHECK(lexicon_complaint(json) == "game.json: " + expected);
    CHECK(scene_complaint(json) == "game.json: " + expected);
  }
  CHECK(scene_complaint("{\n\"note\": \"caf\xe9\"}") == "game.json: line 2: not UTF-8 text");
  CHECK(complaint([] { return Lexicon::english().with_file("absent.json"); }) ==
        "absent.json: cannot be read: No such file or directory");
  CHECK(complaint([] { return Scene::from_file(Lexicon::english(), "."); }) ==
        ".: cannot be read: Is a directory");
}

TEST_CASE("JSON is read up to each limit, and refused past it") {
  const std::string json = R"({"sets": []})";
  CHECK(scene_complaint(json, {.bytes = 12, .depth = 2}) == "no complaint");
  CHECK(scene_complaint(json, {.bytes = 11}) == "game.json: larger than the limit of 11 bytes");
  CHECK(scene_complaint(json, {.depth = 1}) == "game.json: nested deeper than the limit of 1 levels");
  CHECK(lexicon_complaint(std::string(100'000, '[')) ==
        "game.json: nested deeper than the limit of 64 levels");
}

TEST_CASE("a byte order mark, CRLF, blank lines and letter case change nothing") {
  const auto as_saved = [](const std::string& members) {
    return "\xEF\xBB\xBF{\r\n\r\n" + members + "\r\n}\r\n\r\n";
  };
  Player player{as_saved(R"("actions": {"enchant": ["FROTZ <Noun:Held>"]})")};
  player.scene = Scene::from_json(player.lexicon, as_saved(R"("entities": [
    {"id": "a", "label": "Oak Wand"}, {"id": "b", "label": "Ash Wand", "at": "Held"}])"));
  CHECK(player.types("frotz wand") == "enchant b");
}

TEST_CASE("a broken lexicon is refused with the place and the cause") {
  for (const auto& [json, expected] : Faults{
           {R"({"actions": {"zap": {"gramar": ["zap"]}}})",
            R"(actions.zap: unknown key "gramar"; did you mean "grammar"?)"},
           {R"({"actions": {"zap": {}}})", R"(actions.zap: a new action needs "grammar")"},
           {R"({"actions": {"": ["zap"]}})", "actions.: an action needs a name"},
           {R"({"actions": {"take": {"set": "thief"}}})",
            R"(actions.take: "set" applies to the "grammar" beside it, and there is none)"},
           {R"({"actions": {"take": {"risky": "yes"}}})",
            "actions.take.risky: expected true or false, found string"},
           {R"({"actions": {"take": {"fallback": "exmaine"}}})",
            R"(actions.take.fallback: unknown action "exmaine"; did you mean "examine"?)"},
           {R"({"synonyms": {"nab": "zorblat"}})", R"(synonyms.nab: no grammar line starts with "zorblat")"},
           {R"({"synonyms": {"make off": "take"}})",
            R"(synonyms.make off: expected one word, found "make off")"},
           {R"({"remove": {"actions": ["atack"]}})",
            R"(remove.actions[0]: unknown action "atack"; did you mean "attack"?)"},
           {R"({"remove": {"words": {"negation": ["nix"]}}})",
            R"(remove.words.negation: "nix" is not in this class)"},
           {R"({"remove": {"directions": ["hubward"]}})", "remove.directions[0]: there is no such direction"},
           {R"({"remove": {"rewrites": ["zap"]}})", "remove.rewrites[0]: no rewrite has this pattern"},
           {R"({"words": {"negaton": ["nope"]}})",
            R"(words.negaton: unknown word class "negaton"; did you mean "negation"?)"},
           {R"({"words": {"negation": ["no <noun>"]}})", "words.negation[0]: a word list cannot hold a slot"},
           {R"({"words": {"negation": ["a|b|c|d a|b|c|d a|b|c|d a|b|c|d a|b|c|d"]}})",
            "words.negation[0]: this stands for more than 1000 phrases"},
           {R"({"states": {"lit": ["on fire"]}})", "states.lit: a state is named by single words"},
           {R"({"ordinals": {"zeroth": 0}})",
            "ordinals.zeroth: expected a whole number from 1 to 2147483647, found 0"},
           {R"({"rewrites": [{"from": "(zap", "to": "look"}]})",
            "rewrites[0].from: not a valid pattern: missing ): (zap"},
           {R"({"rewrites": [{"from": "zap", "to": "take $1"}]})",
            "rewrites[0].to: $ must be followed by the number of one of the pattern's groups"},
           {R"({"rewrites": [{"from": "zap"}]})", R"(rewrites[0]: "to" is missing)"},
           {R"({"messages": {"which": "{{#open}}"}})",
            R"(messages.which: not a valid template: Unclosed section "open" at 0)"},
           {R"({"messages": {"which": "{{>word}}"}})",
            "messages.which: not a valid template: partials are not supported"},
           {R"({"messages": {"which": "{{ >word}}"}})",
            "messages.which: not a valid template: partials are not supported"},
           {R"({"messages": {"which": "{{=| |=}}|>word|"}})",
            "messages.which: not a valid template: partials are not supported"},
       }) {
    CHECK(lexicon_complaint(json) == "game.json: " + expected);
  }
}

TEST_CASE("a broken grammar line is refused with the column") {
  const auto fault_in = [](const std::string& line) {
    return lexicon_complaint(R"({"actions": {"zap": [")" + line + R"("]}})");
  };
  const auto check = [&](const std::string& line, int column, const std::string& cause) {
    CHECK(fault_in(line) ==
          "game.json: actions.zap[0]: column " + std::to_string(column) + " of \"" + line + "\": " + cause);
  };
  check("", 1, "expected a word, slot or group");
  check("zap <noun", 10, "expected '>'");
  check("zap [at <noun>", 15, "expected ']'");
  check("zap <noun>)", 11, "unexpected ')'");
  check("zap|", 5, "expected a word, slot or group");
  check("zap ()", 6, "expected a word, slot or group");
  check("zap <>", 6, "expected a name");
  check("zap <nuon>", 10,
        R"(unknown slot "nuon"; did you mean "noun"? (a slot of your own needs a type, as in <nuon=thing>))");
  check("zap <actor>", 11, "this slot name is reserved");
  check("zap <noun=text>", 15, "<noun> has a type already");
  check("zap <goal=place>", 16, "<place> cannot be given another name");
  check("zap <number:held>", 17, R"("held" means nothing for <number>)");
  check("zap <noun> <noun>", 1, R"(two slots fill "noun")");
  check("[zap]", 1, "every part is optional");
  check("z [a] [b] [c] [d] [e] [f] [g] [h] [i]", 38, "this stands for more than 256 lines; split it");
  CHECK(fault_in(std::string(1001, 'z')) == "game.json: actions.zap[0]: longer than 1000 bytes");
}

TEST_CASE("a broken scene is refused with the place and the cause") {
  for (
      const auto& [json, expected] : Faults{
          {R"({"entities": {}})", "entities: expected a list, found object"},
          {R"({"entities": [{"id": "a", "lable": "box"}]})",
           R"(entities[0]: unknown key "lable"; did you mean "label"?)"},
          {R"({"entities": [{"id": "a"}]})", R"(entities[0]: "label" is missing)"},
          {R"({"entities": [{"id": "", "label": "box"}]})", "entities[0].id: an id cannot be empty"},
          {R"({"entities": [{"id": "a", "label": " "}]})", "entities[0].label: a label cannot be empty"},
          {R"({"entities": [{"id": "a", "label": "box", "name": "crate"}]})",
           "entities[0].name: expected a list of strings, found string"},
          {R"({"entities": [{"id": "a", "label": "box", "count": -1}]})",
           "entities[0].count: a count cannot be negative"},
          {R"({"entities": [{"id": "a", "label": "box", "at": "hiden"}]})",
           R"(entities[0].at: unknown value "hiden"; did you mean "hidden"? (one of: held, worn, here, obscured, away, hidden))"},
          {R"({"entities": [{"id": "a", "label": "box"}, {"id": "a", "label": "bag"}]})",
           R"(entities[1].id: duplicate id "a", first used at entities[0])"},
          {R"({"entities": [{"id": "a", "label": "box", "in": "b"}]})",
           R"(entities[0].in: no entity has the id "b")"},
          {R"({"entities": [{"id": "a", "label": "box", "in": "a"}]})",
           "entities[0].in: containment cycle: a in a"},
          {R"({"entities": [{"id": "a", "label": "box", "in": "b"}, {"id": "b", "label": "bag", "in": "a"}]})",
           "entities[0].in: containment cycle: a in b in a"},
          {R"({"exits": [{"direction": "nroth"}]})",
           R"(exits[0].direction: unknown direction "nroth"; did you mean "north"?)"},
          {R"({"exits": [{"direction": "north", "door": "gate"}]})",
           R"(exits[0].door: no entity has the id "gate")"},
          {R"({"places": [{"id": "a", "label": "yard", "toward": "yonder"}]})",
           R"(places[0].toward: unknown direction "yonder")"},
          {R"({"topics": [{"id": "rats"}, {"id": "rats"}]})",
           R"(topics[1].id: duplicate id "rats", first used at topics[0])"},
          {R"({"back": "suoth"})", R"(back: unknown direction "suoth"; did you mean "south"?)"},
          {R"({"self": "hero"})", R"(self: no entity has the id "hero")"},
      }) {
    CHECK(scene_complaint(json) == "game.json: " + expected);
  }
}

TEST_CASE("a change that is refused leaves the scene as it was") {
  Player player;
  player.scene.add({.id = "tin", .label = "tin", .in = "sack"});
  CHECK(complaint([&] { player.scene.add({.id = "sack", .label = "bag", .in = "tin"}); }) ==
        R"(entity "sack": in: containment cycle: sack in tin in sack)");
  CHECK(complaint([&] { player.scene.add({.id = "sack", .label = "b\xff"}); }) ==
        R"(entity "sack": label: not UTF-8 text)");
  CHECK(complaint([&] { player.scene.add({.id = "sack", .label = std::string(20'000, 'b')}); }) ==
        R"(entity "sack": label: its words pass the limit of 16384 bytes)");
  CHECK(complaint([&] { player.scene.place("ghost", At::here); }) ==
        R"(scene: no entity has the id "ghost")");
  CHECK(player.types("take tin from sack") == "take tin sack");
}

TEST_CASE("a broken request is answered with the place and the cause") {
  Server server{Lexicon::english()};
  for (const auto& [json, expected] : Faults{
           {"look", "line 1, column 1: syntax error while parsing value - invalid literal"},
           {R"({"inptu": "look"})", R"(unknown key "inptu"; did you mean "input"?)"},
           {R"({"input": 7})", "input: expected a string, found number"},
           {R"({"input": "look", "next": true})",
            R"(only one of "input", "next", "complete" and "ask" may be given)"},
           {R"({"scene": {"entities": [{"id": "a", "label": "box", "in": "b"}]}})",
            R"(scene.entities[0].in: no entity has the id "b")"},
           {R"({"put": [{"id": "a"}]})", R"(put[0]: "label" is missing)"},
           {R"({"remove": ["ghost"]})", R"(remove[0]: no entity has the id "ghost")"},
           {R"({"remove": ["me"]})", "remove[0]: every scene has this entity"},
           {R"({"at": {"ghost": "here"}})", R"(at.ghost: no entity has the id "ghost")"},
           {R"({"mention": ["ghost"]})", R"(mention[0]: no entity has the id "ghost")"},
           {R"({"talk_to": "ghost"})", R"(talk_to: no entity has the id "ghost")"},
           {R"({"ask": {"options": ["tea"]}})", R"(ask: "prompt" is missing)"},
           {R"({"settings": {"count_from": 2}})",
            "settings.count_from: expected a whole number from 0 to 1, found 2"},
           {R"({"settings": {"takefirst": true}})",
            R"(settings: unknown key "takefirst"; did you mean "take_first"?)"},
           {R"({"state": {"version": 3}})",
            "state.version: version 3 is from a later Hearken; this one reads up to version 2"},
       }) {
    std::ostringstream reply;
    reply << R"({"kind":"bad_request","message":)" << std::quoted("request: " + expected) << '}';
    CHECK(server.answer(json) == reply.str());
  }
}

}  // namespace
}  // namespace hearken::tests
