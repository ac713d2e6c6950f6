#include <catch2/catch.hpp>
#include <fstream>
#include <sstream>

#include "dialogue/talk.hpp"
#include "hearken/load_error.hpp"

namespace hearken::dialogue {
namespace {

const std::filesystem::path root{HEARKEN_SOURCE_DIR};

std::string fault_in(const std::string& json, const Host& host = {}, const std::string& source = "") {
  try {
    Script::from_json(json, host, source);
  } catch (const LoadError& error) {
    return error.what();
  }
  return "none";
}

std::string fault_in_rule(const std::string& members) {
  return fault_in(with_npc(R"("rules": [{)" + members + "}]"));
}

std::string fault_in_stage(const std::string& members) {
  return fault_in(
      with_npc(R"("rules": [])", R"("quests": {"q": {"title": "Q", "stages": [{)" + members + "}]}}"));
}

std::string read(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream{file}.rdbuf();
  return text.str();
}

std::string json_block(const std::string& page) {
  const std::size_t begin = page.find('\n', page.find("```json")) + 1;
  return page.substr(begin, page.find("```", begin) - begin);
}

Host miller_host() {
  const auto nothing = [](const Call&) {};
  return {.conditions = {{"night", [](const Call&) { return false; }}},
          .effects = {{"pay", nothing}, {"open", nothing}}};
}

TEST_CASE("a faulty rule is reported by place and cause") {
  const auto [members, fault] = GENERATE(table<std::string, std::string>({
      {R"("topic": "rat")", R"(.topic: unknown topic "rat"; did you mean "rats"?)"},
      {R"("topics": "rats")", R"(: unknown key "topics"; did you mean "topic"?)"},
      {R"("if": ["first_meeting", "raining"])", R"(.if[1]: unknown condition "raining")"},
      {R"("do": "explode now")", R"(.do: unknown effect "explode")"},
      {R"("do": "attitude lots")", R"(.do: expected something like "attitude +20")"},
      {R"("do": "attitude 99999999999")", R"(.do: expected something like "attitude +20")"},
      {R"("if": "mood")", R"(.if: expected something like "mood friendly")"},
      {R"("if": "mood freindly")", R"(.if: unknown mood "freindly"; did you mean "friendly"?)"},
      {R"("if": "standing town 1")", R"(.if: unknown faction "town")"},
      {R"("if": "carrying egg")", ".if: this needs Host::carried"},
      {R"("say": "x", "if": "remembers paid")", R"(.if: nothing remembers this: unknown fact "paid")"},
      {R"("say": "{{#hostile}}{{nmae}}{{/hostile}}")",
       R"(.say: unknown template field "nmae"; did you mean "name"?)"},
      {R"("say": ["x", "{{#topics}}"])", R"(.say[1]: bad template: Unclosed section "topics")"},
      {R"("say": "{{>said}}")", ".say: bad template: partials are not supported"},
      {R"("say": ")" + std::string(9000, 'x') + '"',
       ".say: bad template: longer than the limit of 8192 bytes"},
      {R"("go": "away")", R"(.go: unknown state "away")"},
      {R"("offer": "job")", R"(.offer: unknown quest "job")"},
      {R"("act": "greet")", R"(.act: unknown value "greet")"},
      {R"("noun": "gate")", R"(: "noun", "second", "direction" and "obey" need an "order")"},
      {R"("accept": true)", R"(: "accept" needs a "give")"},
      {R"("give": "egg", "polite": true)", R"(: "give" goes with no other trigger)"},
      {R"("topic": "rats")", ": the player would see nothing"},
  }));
  CHECK_THAT(fault_in_rule(members), Catch::StartsWith("characters.npc.rules[0]" + fault));
}

TEST_CASE("faults in the graph are reported") {
  using Catch::StartsWith;
  CHECK_THAT(
      fault_in(with_npc(R"("states": {"a": [{"say": "x", "go": "b"}], "b": [{"say": "x", "go": "a"}]})")),
      StartsWith("characters.npc.states.a: unreachable state"));
  CHECK_THAT(
      fault_in(with_npc(R"("rules": [{"say": "x", "go": "a"}], "states": {"a": [{"say": "x", "go": "a"}]})")),
      StartsWith("characters.npc.states.a: dead end"));
  CHECK(fault_in(with_npc(
            R"("rules": [{"topic": "rats", "say": "x"}, {"topic": "rats", "once": true, "say": "y"}])")) ==
        "characters.npc.rules[1]: this rule is never reached: characters.npc.rules[0] always answers first");
  CHECK_THAT(fault_in(R"({"replies": {"deflekt": "x"}})"), StartsWith("replies.deflekt: unknown reply"));
  CHECK_THAT(fault_in(R"({"wording": {"topic": "{{title}}"}})"),
             StartsWith("wording.topic: unknown template field"));
  CHECK_THAT(fault_in(R"({"version": 2})"), StartsWith("version: version 2 is from a later Hearken"));
}

TEST_CASE("a faulty stage is reported") {
  const auto [members, fault] = GENERATE(table<std::string, std::string>({
      {R"("goals": [])", ": a stage needs at least one"},
      {R"("goals": {"visit": "a", "defeat": "b"})", ".goals: a goal has exactly one of"},
      {R"("goals": {"give": "egg"})", R"(.goals: "to" is missing)"},
      {R"("goals": {"give": "egg", "to": "nobody"})", R"(.goals.to: unknown character "nobody")"},
      {R"("goals": {"bring": "egg", "to": "npc"})", ".goals: this needs Host::carried"},
      {R"("goals": [{"visit": "a"}, {"visit": "a"}])", ".goals[1]: this goal is given twice"},
      {R"("goals": {"defeat": "rat"}, "say": "x")", ": nobody is there to say this"},
  }));
  CHECK_THAT(fault_in_stage(members), Catch::StartsWith("quests.q.stages[0]" + fault));
}

TEST_CASE("a topic is raised by its words and label, but not by a secret id") {
  const auto topics = Script::from_json(
                          "\xEF\xBB\xBF{\r\n"
                          R"("topics": {"mill": {"label": "the mill", "words": "wheel"},
                                           "old_well": ["shaft"], "password": {"label": "swordfish"}}})")
                          .topics();
  REQUIRE(topics.size() == 3);
  CHECK(topics[0].words == std::vector<std::string>{"wheel", "the mill", "mill"});
  CHECK(topics[1].words == std::vector<std::string>{"shaft", "old well"});
  CHECK(topics[2].words == std::vector<std::string>{"swordfish"});
}

TEST_CASE("a list may hold 2,000 rules") {
  std::string rules = R"("rules": [{"say": "Hm.", "once": true})";
  for (int count = 1; count < 2000; ++count) rules += R"(, {"say": "Hm.", "once": true})";
  CHECK(fault_in(with_npc(rules + ']')) == "none");
  CHECK_THAT(fault_in(with_npc(rules + R"(, {"say": "Hm."}])")),
             Catch::EndsWith("rules[2000]: past the limit of 2000 rules in one list"));
}

TEST_CASE("a script may be split among files") {
  const auto miller = root / "docs/dialogue/miller.json";
  const auto baker = root / "tests/dialogue/baker.json";
  Player player{Script::from_files(std::vector{baker, miller}, miller_host())};
  CHECK(player.greet("baker")->words == "Hello. You can ask me about [the mill].");
  CHECK_THROWS_WITH(Script::from_file(baker),
                    Catch::StartsWith(baker.string()) && Catch::Contains("unknown topic"));
  CHECK_THROWS_WITH(Script::from_files(std::vector{baker, baker}), Catch::Contains("declared this already"));
}

TEST_CASE("a script may be split among texts, and a reply names its language") {
  const Script::Text tongues{"tongues", R"({"languages": {"goblin": {}}})"};
  const Script::Text people{"people", R"({"characters": {"imp": {"name": "Imp", "language": "goblin"}}})"};
  CHECK(Player{Script::from_texts(std::vector{people, tongues})}.greet("imp")->language == "goblin");
  CHECK_THROWS_WITH(Script::from_texts(std::vector{people}), Catch::StartsWith("people: "));
}

TEST_CASE("the manual shows the script that it runs, and a real error") {
  const std::string page = read(root / "docs/dialogue.md");
  std::string script = read(root / "docs/dialogue/miller.json");
  CHECK(json_block(page) == script);
  script.replace(script.find("pay 5"), 3, "pya");
  CHECK_THAT(page, Catch::Contains('\n' + fault_in(script, miller_host(), "miller.json") + '\n'));
}

TEST_CASE("the manual's guard plays") {
  Talk talk{read(root / "docs/examples/guard.json")};
  talk.npc = "guard";
  const Command open{.action = "open", .actor = "guard", .noun = {"gate"}};
  CHECK_FALSE(talk.run(open).order);
  CHECK(talk.give({"coin"}).text == R"(The guard growls, "That will do.")");
  CHECK(talk.run(open).order == open);
  CHECK(talk.script.languages().at(0).name == "Goblin");
}

}  // namespace
}  // namespace hearken::dialogue
