#include <rapidcheck.h>

#include <algorithm>
#include <array>
#include <catch2/catch.hpp>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "hearken/analyzer.hpp"
#include "hearken/load_error.hpp"
#include "hearken/printable.hpp"
#include "hearken/session.hpp"
#include "json/document.hpp"

namespace hearken {
namespace {

using Catch::Contains;
using Strings = std::vector<std::string>;

const std::vector<Topic> topics{
    {"rats", {"rats", "vermin"}}, {"mill", {"mill", "old mill"}}, {"reward", {"reward", "payment", "gold"}}};

Analysis heard(std::string_view text) { return analyze(Lexicon::english(), text, topics); }

Lexicon with_speech(const std::string& speech) {
  return Lexicon::english().with_json(R"({"speech": )" + speech + "}", "game.json");
}

bool fits(const json::Node& expected, const Analysis& analysis) {
  constexpr std::array<std::string_view, 3> tones{"friendly", "neutral", "hostile"};
  const auto tone = expected.find("tone");
  const auto polite = expected.find("polite");
  Strings ids;
  expected.read("topics", ids);
  return expected.at("act").string() == analysis.act && ids == analysis.topics &&
         (!tone || static_cast<Tone>(tone->one_of(tones)) == analysis.tone) &&
         (!polite || polite->boolean() == analysis.polite);
}

TEST_CASE("the in-game corpus is understood") {
  std::ifstream corpus{HEARKEN_SOURCE_DIR "/corpora/speech/utterances.jsonl"};
  int count = 0;
  for (std::string line; std::getline(corpus, line); ++count) {
    const json::Document document{line, "utterances.jsonl"};
    const std::string input = document.root().at("input").string();
    const json::Node expect = document.root().at("expect");
    const Analysis analysis = heard(input.substr(input.find('"')));
    CAPTURE(input, analysis.acts, analysis.tone, analysis.polite, analysis.topics);
    CHECK(std::ranges::any_of(expect.is_array() ? expect.items() : std::vector{expect},
                              [&](const json::Node& each) { return fits(each, analysis); }));
  }
  CHECK(count >= 200);
}

TEST_CASE("a line has several acts, the main one first") {
  CHECK(heard("talk or i will kill you").acts == Strings{"threat", "request"});
  CHECK(heard("could you move, you idiot?").acts == Strings{"request", "insult", "question"});
  CHECK(heard("HELLO MY FRIEND HOW ARE YOU TODAY?").acts == Strings{"greeting", "question"});
  CHECK(heard("excuse me, where is the mill").acts == Strings{"question", "apology"});
  CHECK(heard("no thanks").acts == Strings{"no", "thanks"});
  CHECK(heard("guard, who are you?").acts == Strings{"question"});
  CHECK(heard("").acts == Strings{"statement"});
}

TEST_CASE("a request is cut from the text as typed") {
  const auto [text, request] = GENERATE(table<std::string, std::string>({
      {"could you hand me the lamp?", "hand me the lamp"},
      {"give me the brass key you old fool", "give me the brass key"},
      {"prithee, open the gate, good sir", "open the gate"},
      {"Keeper, OPEN the Box please", "OPEN the Box"},
      {"hello could you please open the door for me thanks", "open the door"},
      {"you fool, drop it", "drop it"},
      {"follow the old fool", "follow the old fool"},
      {"give the lamp to my friend", "give the lamp to my friend"},
      {"bring the lamp, the key and the rope, my friend", "bring the lamp, the key and the rope"},
      {"open the door or I'll kill you", "open the door"},
      {"would you mind closing the door?", "closing the door"},
      {"don't run, open the door", "open the door"},
      {"please opne the door", "opne the door"},
      {"polish my boots", "polish my boots"},
      {"please don't open the door", ""},
      {"could you not open the door", ""},
      {"do not, I beg you, open the gate", ""},
      {"I don't want you to open the door", ""},
      {"never ever open the door", ""},
      {"open nothing", ""},
      {"I opened the door", ""},
      {"did you open the door", ""},
      {"take care", ""},
      {"shut up", ""},
  }));
  CAPTURE(text);
  CHECK(heard(text).request == request);
}

TEST_CASE("a lexicon's own verbs make requests") {
  const Lexicon game = Lexicon::english().with_json(R"({"actions": {"frotz": ["frotz <noun>"]}})");
  CHECK(analyze(game, "frotz the lamp").request == "frotz the lamp");
  CHECK(heard("frotz the lamp").act == "statement");
}

TEST_CASE("tone has a strength, and depends on negation and on whom it is said of") {
  CHECK(heard("you are very stupid").strength > heard("you are stupid").strength);
  CHECK(heard("you are stupid").strength > 0);
  CHECK(heard("you are stupid").tone == Tone::hostile);
  for (const char* text : {"you are not stupid", "the goblin is stupid", "i am stupid"}) {
    CAPTURE(text);
    CHECK(heard(text).tone == Tone::neutral);
    CHECK(heard(text).strength == 0);
  }
  CHECK(heard("you are kind").tone == Tone::friendly);
  CHECK(heard("you aren’t kind").tone == Tone::hostile);
  CHECK_FALSE(heard("please move, you idiot").polite);
}

TEST_CASE("keywords leave out small words and courtesy") {
  CHECK(heard("Hello! Could you please tell me about the Old Mill, the mill?").keywords ==
        Strings{"old", "mill"});
}

TEST_CASE("topics match inflections, phrases and typos, but no other real word") {
  const std::vector<Topic> more{{"wolf", {"wolf"}}, {"key", {"key"}}, {"crypt", {"the crypt key"}}};
  const auto raised = [](std::string_view text, const std::vector<Topic>& among) {
    return topics_in(Lexicon::english(), text, among);
  };
  CHECK(raised("any vermn at the old mill", topics) == Strings{"rats", "mill"});
  CHECK(raised("the MILL'S rat, the rats", topics) == Strings{"mill", "rats"});
  CHECK(raised("was I rewarded", topics) == Strings{"reward"});
  CHECK(raised("rewrads", topics) == Strings{"reward"});
  CHECK(raised("jill saw bats on the cold hill", topics).empty());
  CHECK(raised("wolves", more) == Strings{"wolf"});
  CHECK(raised("my crypt keys", more) == Strings{"crypt"});
}

TEST_CASE("a topic said alone is no order") {
  CHECK(analyze(Lexicon::english(), "work").request == "work");
  CHECK(analyze(Lexicon::english(), "work", std::vector<Topic>{{"jobs", {"work"}}}).act == "statement");
}

TEST_CASE("a game extends the rules, and removes from them") {
  const Lexicon game = with_speech(R"({
    "remove": {"classes": {"name_calling": ["fool"]}, "patterns": ["how_are_you"], "spellings": {"thanks": ["ty"]}},
    "spellings": {"hello": ["Lok'tar"]},
    "classes": {"name_calling": ["mudfoot"], "oath_of_peace": {"words": ["by the hearth"], "tone": 2}},
    "patterns": {"hex": {"match": "hex (on|upon) <hearer>", "act": "threat"}}})");
  CHECK(analyze(game, "lok'tar!").act == "greeting");
  CHECK(analyze(game, "you mudfeet").act == "insult");
  CHECK(analyze(game, "By the hearth").tone == Tone::friendly);
  CHECK(analyze(game, "a hex upon thee").act == "threat");
  CHECK(analyze(game, "you fool").act == "statement");
  CHECK(analyze(game, "how are you").act == "question");
  CHECK(analyze(game, "ty").act == "statement");
  CHECK(analyze(game.with_json("{}"), "lok'tar").act == "greeting");
  CHECK(heard("you fool").act == "insult");
}

TEST_CASE("a fault in the rules is reported with its place") {
  const auto [speech, place, cause] = GENERATE(table<std::string, std::string, std::string>({
      {R"({"clases": {}})", "speech", R"(did you mean "classes")"},
      {R"({"classes": {"helo": ["oi"]}})", "speech.classes.helo", R"(did you mean "hello")"},
      {R"({"classes": {"x": {"act": "greting"}}})", "speech.classes.x.act", "greeting"},
      {R"({"classes": {"x": {"tone": 99}}})", "speech.classes.x.tone", "from -10 to 10"},
      {R"({"patterns": {"x": {"match": "(a"}}})", "speech.patterns.x.match", "not a valid pattern"},
      {R"({"patterns": {"x": {"match": "<nope>"}}})", "speech.patterns.x.match", "unknown class"},
      {R"({"patterns": {"x": {"act": "yes"}}})", "speech.patterns.x", "match"},
      {R"({"remove": {"classes": {"hello": ["oi"]}}})", "speech.remove.classes.hello", "not in this list"},
  }));
  CHECK_THROWS_AS(with_speech(speech), LoadError);
  CHECK_THROWS_WITH(with_speech(speech), Contains("game.json") && Contains(place) && Contains(cause));
}

TEST_CASE("patterns that would grow without bound are refused") {
  std::string match;
  for (int i = 0; i < 5000; ++i) match += "<verb>";
  CHECK_THROWS_WITH(with_speech(R"({"patterns": {"x": {"match": ")" + match + R"("}}})"),
                    Contains("too large"));
}

TEST_CASE("only the start of a very long text is read") {
  CHECK(heard("hello" + std::string(1'000'000, ' ') + "you fool, rats") == heard("hello"));
}

TEST_CASE("any bytes give a sound analysis") {
  const auto piece =
      rc::gen::oneOf(rc::gen::arbitrary<std::string>(),
                     rc::gen::elementOf(Strings{"please ", "don't ", "you ", "fool ", "open ", "could ", ", ",
                                                "? ", "thou'rt ", "my friend ", "and ", "or else ", "well ",
                                                "rats ", "thanks ", "é\xff"}));
  CHECK(rc::check([&] {
    std::string text;
    for (const std::string& each : *rc::gen::container<Strings>(piece)) text += each;
    const Analysis analysis = heard(text);
    RC_ASSERT(analysis.act == analysis.acts.at(0));
    RC_ASSERT(printable(text).find(analysis.request) != std::string::npos);
    RC_ASSERT(analysis.strength >= 0 && analysis.strength <= 1);
    RC_ASSERT((analysis.strength == 0) == (analysis.tone == Tone::neutral));
  }));
}

TEST_CASE("threads share the rules from first use") {
  std::vector<Analysis> results(4);
  {
    std::vector<std::jthread> threads;
    threads.reserve(results.size());
    for (Analysis& result : results)
      threads.emplace_back([&result] { result = heard("kill the vermn, fool"); });
  }
  for (const Analysis& result : results) CHECK(result == heard("kill the vermn, fool"));
}

TEST_CASE("a scene hears the topics that it has now, and its copy those that it had") {
  Scene scene{Lexicon::english()};
  scene.add({.id = "bob", .label = "Bob", .is = {"person"}});
  const auto raised_in = [](const Scene& where) {
    Session session{Lexicon::english()};
    const Result result = session.parse("bob, are there rats in the mills?", where);
    return std::get<Speech>(result.meaning).analysis.topics;
  };
  scene.set_topics({{"trouble", {"rat"}}});
  CHECK(raised_in(scene) == std::vector<std::string>{"trouble"});
  const Scene copy = scene;
  scene.set_topics({{"trouble", {"wolf"}}, {"work", {"the mill"}}});
  CHECK(raised_in(scene) == std::vector<std::string>{"work"});
  CHECK(raised_in(copy) == std::vector<std::string>{"trouble"});
  scene.set_topics({});
  CHECK(raised_in(scene).empty());
}

}  // namespace
}  // namespace hearken
