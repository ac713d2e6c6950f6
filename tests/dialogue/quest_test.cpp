#include <catch2/catch.hpp>
#include <random>

#include "dialogue/talk.hpp"
#include "hearken/load_error.hpp"

namespace hearken::dialogue {
namespace {

using Kind = QuestNews::Kind;

std::string with_quest(const std::string& members) {
  return with_npc(R"("rules": [{"topic": "rats", "offer": "job", "say": "Will you?"},
                               {"topic": "mail", "if": "quest_active job 1", "say": "Off!", "do": "fail_quest job"},
                               {"topic": "mill", "say": ["Mine.", "All mine."]}])",
                  R"("factions": {"town": {}}, "quests": {"job": {"title": "Job", )" + members + "}}");
}

const std::string hunt = R"("stages": [
  {"text": "Hunt.", "goals": [{"defeat": "rat", "count": 2}, {"visit": "old_cellar"}], "narrate": "All is quiet."},
  {"text": "Report.", "goals": {"visit": "npc"}}],
  "completed": {"say": "Good.", "do": "standing town +5"})";

Host spawning() {
  return {.reference = [](std::string_view id) { return std::string{id.substr(0, id.find('#'))}; }};
}

std::string record(Talk& talk, Deed::Kind kind, const std::string& id) {
  std::string text;
  for (const QuestNews& news : talk.player.record({kind, id}, talk.host)) text += news.text;
  return text;
}

std::string defeat(Talk& talk, const std::string& id) { return record(talk, Deed::Kind::defeat, id); }

TEST_CASE("stages come in order, and their goals in any") {
  Talk talk{with_quest(hunt), spawning()};
  CHECK(talk.player.quest_log() == "You have no quests.");
  CHECK(defeat(talk, "rat#0").empty());
  talk.npc = "npc#1";
  talk.ask("rats");
  CHECK(talk.act("yes").news == std::vector<QuestNews>{{Kind::accepted, "job", "New quest: Job. Hunt."}});
  CHECK(talk.ask("mill").news.empty());
  CHECK(defeat(talk, "rat#1") == "Job: Defeat rat (1/2)");
  CHECK(defeat(talk, "old_cellar").empty());
  CHECK(record(talk, Deed::Kind::visit, "old_cellar") == "Job: Visit old cellar (1/1)");
  CHECK(record(talk, Deed::Kind::visit, "old_cellar").empty());
  CHECK(talk.player.quest_log() == "Job: Hunt.\n  Defeat rat (1/2)\n  Visit old cellar (1/1)");
  CHECK(defeat(talk, "rat#2") == "All is quiet.\nQuest updated: Job. Report.");
  CHECK(talk.player.quests() ==
        std::vector<QuestEntry>{
            {"job", "Job", QuestStatus::active, 0, 2, "Report.", {{"Visit the miller", 0, 1}}}});

  talk.npc = "npc#2";
  CHECK(talk.act("greeting").text == "The miller says, \"Good.\"\nQuest complete: Job.");
  CHECK(talk.player.standing("town") == 5);
  CHECK(talk.player.quest_log() == "Job (done)");
  CHECK(talk.act("greeting").words == "Hello again. You can ask me about [the mill].");
  CHECK(Player{talk.script}.quest_status("job") == QuestStatus::not_started);
}

TEST_CASE("an offer waits for its answer, but not past the conversation") {
  int bosses = 0;
  Talk talk{with_quest(hunt + R"(, "accepted": {"do": "spawn"}, "declined": "Coward.")"),
            {.effects = {{"spawn", [&](const Call&) { ++bosses; }}}}};
  CHECK(talk.ask("rats").choices.back() == Choice{4, "no"});
  CHECK(talk.type("4").words == "Coward.");
  talk.ask("rats");
  talk.act("farewell");
  CHECK(talk.act("yes").news.empty());
  CHECK(bosses == 0);

  talk.ask("rats");
  CHECK(talk.ask("mill").words == "Mine.");
  CHECK(talk.type("hmm").words == "Well? Is it yes or no?");
  CHECK(talk.say({.act = "yes", .topics = {"rats"}}).words == "Good. I'm counting on you.");
  talk.act("yes");
  CHECK(bosses == 1);
}

TEST_CASE("standing gates an offer, even one already made") {
  Talk talk{with_quest(hunt + R"(, "if": "standing town 3")")};
  CHECK(talk.act("greeting").choices.size() == 1);
  CHECK(talk.player.start_quest("job").empty());
  talk.player.set_standing("town", 3);
  CHECK(talk.ask("rats").words == "Will you?");
  talk.player.set_standing("town", 2);
  CHECK(talk.act("yes").news.empty());
}

TEST_CASE("completions are capped") {
  const auto [times, expected] = GENERATE(std::pair{"2", 2}, std::pair{R"("Unlimited")", 4});
  Talk talk{with_quest(R"("stages": [{"goals": {"defeat": "rat"}}], "times": )" + std::string{times})};
  for (int i = 0; i < 4; ++i) {
    talk.player.start_quest("job");
    defeat(talk, "rat");
  }
  CHECK(talk.player.quest_log() == "Job (done " + std::to_string(expected) + " times)");
}

TEST_CASE("a quest fails by a deed, an effect or the host") {
  const bool retry = GENERATE(true, false);
  Talk talk{with_quest(hunt +
                       R"(, "fails_on": {"defeat": "cat"}, "failed": {"narrate": "Oh dear."}, "retry": )" +
                       (retry ? "true" : "false"))};
  talk.player.start_quest("job");
  defeat(talk, "rat");
  SECTION("deed") { CHECK(defeat(talk, "cat") == "Oh dear.\nQuest failed: Job."); }
  SECTION("effect") { CHECK(talk.ask("mail").news.at(0).kind == Kind::failed); }
  SECTION("host") { CHECK(talk.player.fail_quest("job").size() == 1); }
  CHECK(talk.player.fail_quest("job").empty());
  CHECK(talk.player.quest_log() == "Job (failed)");
  talk.player.start_quest("job");
  CHECK(defeat(talk, "rat") == (retry ? "Job: Defeat rat (1/2)" : ""));
}

TEST_CASE("effects that restart a quest neither loop nor count a deed twice") {
  const std::string stages = R"("times": "unlimited", "stages": [{"goals": {"defeat": "rat"}}], )";
  Talk looping{
      with_quest(stages + R"("accepted": {"do": "fail_quest job"}, "failed": {"do": "start_quest job"})")};
  CHECK(looping.player.start_quest("job").size() == 2);

  Talk again{with_quest(stages + R"("completed": {"do": "start_quest job"})")};
  again.player.start_quest("job");
  CHECK(defeat(again, "rat") == "Quest complete: Job.New quest: Job.");
}

TEST_CASE("what is brought is taken all at once, and what is given bit by bit") {
  std::vector<Stack> held{{"tail#1", 1}, {"gold", 50}};
  Host host = spawning();
  host.carried = [&] { return held; };
  Talk talk{with_quest(R"("stages": [{"goals": [{"bring": "tail", "count": 2, "to": "npc"},
                                               {"give": "gold", "count": 10, "to": "npc"}]}])"),
            host};
  talk.player.start_quest("job");
  CHECK(talk.act("greeting").taken.empty());
  CHECK(talk.give({"tail#1"}).words == "Come back when you have all that I asked for.");
  CHECK_FALSE(talk.player.respond(Command{.action = "give", .noun = {"tail#9"}, .second = {"npc"}}, host));

  const Reply part = talk.run({.action = "give", .noun = {"gold"}, .second = {"npc"}, .number = 4});
  CHECK(part.taken == std::vector<Stack>{{"gold", 4}});
  CHECK(part.text == "The miller says, \"Thank you.\"\nJob: Give gold to the miller (4/10)");
  CHECK(talk.give({"gold"}).taken == std::vector<Stack>{{"gold", 6}});

  held = {{"tail#1", 1}, {"tail#2", 1}, {"tail#3", 1}};
  CHECK(talk.act("greeting").taken == std::vector<Stack>{{"tail#1", 1}, {"tail#2", 1}});
  CHECK(talk.player.quest_status("job") == QuestStatus::done);
}

TEST_CASE("one thing cannot serve two quests") {
  const std::string stages = R"("stages": [{"goals": {"bring": "egg", "to": "npc"}}])";
  Talk talk{
      with_npc(R"("rules": [{"topic": "rats", "if": "carrying egg", "say": "An egg!"}])",
               R"("quests": {"a": {"title": "A", )" + stages + R"(}, "b": {"title": "B", )" + stages + "}}"),
      {.carried = [] { return std::vector<Stack>{{"egg", 1}}; }}};
  CHECK(talk.ask("rats").words == "An egg!");
  talk.player.start_quest("a");
  talk.player.start_quest("b");
  const Reply reply = talk.give({"egg"});
  CHECK(reply.taken.size() == 1);
  CHECK(reply.choices.empty());
  CHECK(talk.player.quest_log() == "B\n  Bring egg to the miller (0/1)\nA (done)");
}

TEST_CASE("giving a thing to the wrong person fails a quest") {
  Talk talk{with_npc(R"("rules": [{"give": "letter", "accept": true, "say": "Mine now."}])",
                     R"("quests": {"post": {"title": "Post", "stages": [{"goals": {"visit": "inn"}}],
                                            "fails_on": {"give": "letter", "to": "npc"}}})")};
  talk.player.start_quest("post");
  CHECK(talk.give({"letter"}).text == "The miller says, \"Mine now.\"\nQuest failed: Post.");
}

TEST_CASE("a player restored before every turn plays like one who never stopped") {
  Talk steady{with_quest(hunt + R"(, "times": "unlimited")")};
  Talk restored = steady;
  const std::vector<std::string> acts{"greeting", "farewell", "yes", "yes", "no", "insult", "apology"};
  std::minstd_rand dice{1};
  for (int turn = 0; turn < 1000; ++turn) {
    const std::string saved = restored.player.save();
    restored.player = Player{restored.script};
    restored.player.restore(saved);
    const auto play = [&acts, roll = dice() % 14](Talk& talk) {
      if (roll < acts.size()) return talk.act(acts[roll]).text;
      if (roll == 7) return defeat(talk, "rat");
      if (roll == 8) return record(talk, Deed::Kind::visit, "old_cellar");
      return talk.type(std::to_string(roll - 8)).text;
    };
    REQUIRE(play(restored) == play(steady));
  }
  CHECK(steady.player.quests().at(0).completions > 0);
  CHECK(restored.player.save() == steady.player.save());
}

TEST_CASE("a save outlives changes to the script") {
  Talk before{with_quest(hunt)};
  before.act("greeting");
  before.ask("mill");
  before.ask("rats");
  before.act("yes");
  defeat(before, "rat");
  const std::string saved = before.player.save();

  SECTION("a stage added, and goals reordered") {
    Talk after{with_quest(R"("stages": [{"goals": {"visit": "inn"}},
                                        {"goals": [{"visit": "loft"}, {"defeat": "rat", "count": 3}]}])")};
    after.player.restore(saved);
    CHECK(after.player.quest_log() == "Job\n  Visit loft (0/1)\n  Defeat rat (1/3)");
  }
  SECTION("the quest and a topic gone, and a rule reworded") {
    Talk after{R"({"topics": {"mill": []}, "characters": {"npc": {"name": "Ann",
                   "rules": [{"topic": "mill", "say": ["First.", "Second."]}]}}})"};
    after.player.restore(saved);
    CHECK(after.player.quests().empty());
    CHECK(after.type("2").words == "Second.");
    CHECK_THAT(after.type("1").words, Catch::StartsWith("I can't help you"));
  }
  SECTION("everything gone") {
    Talk after{"{}"};
    after.player.restore(saved);
    CHECK(after.player.talking_to().empty());
  }
  SECTION("a state gone") {
    before.player.restore(R"({"characters": {"npc": {"state": "sulking", "attitude": -7}}})");
    CHECK(before.player.state("npc") == "start");
    CHECK(before.player.attitude("npc") == -7);
  }
}

TEST_CASE("a quest can wait for any deed that the game names, and says what stage it is at") {
  Talk talk{R"({"quests": {"drill": {"title": "Drill", "fails_on": {"deed": "flee"}, "stages": [
    {"goals": {"deed": "ring#bell", "count": 2, "text": "Ring"}}, {"goals": {"deed": "rest"}}]}}})",
            {.reference = [](std::string_view id) { return std::string{id.substr(0, id.find('#'))}; }}};
  const auto deed = [&](const char* name) {
    return talk.player.record({Deed::Kind::other, name}, talk.host);
  };
  CHECK(talk.player.quest_stage("drill") == 0);
  talk.player.start_quest("drill");
  CHECK(deed("rest").empty());
  CHECK(deed("ring#bell").at(0).text == "Drill: Ring (1/2)");
  talk.player.restore(talk.player.save());
  CHECK(talk.player.quest_stage("drill") == 1);
  deed("ring#bell");
  CHECK(talk.player.quest_stage("drill") == 2);
  CHECK(talk.player.record({Deed::Kind::visit, "rest"}).empty());
  const bool flees = GENERATE(false, true);
  deed(flees ? "flee" : "rest");
  CHECK(talk.player.quest_status("drill") == (flees ? QuestStatus::failed : QuestStatus::done));
  CHECK(talk.player.quest_stage("drill") == 0);
}

TEST_CASE("a reply gives its speech apart from its narration and news") {
  Talk talk{with_npc(
      R"("rules": [{"topic": "rats", "narrate": "She sighs.", "say": "Go.", "do": "start_quest job"}])",
      R"("quests": {"job": {"title": "Job", "stages": [{"goals": {"defeat": "rat"}}]}})")};
  const Reply reply = talk.ask("rats");
  CHECK(reply.speech == R"(The miller says, "Go.")");
  CHECK(reply.text == "She sighs.\n" + reply.speech + "\nNew quest: Job.");
}

TEST_CASE("a damaged save is refused, and changes nothing") {
  Talk talk{with_quest(hunt)};
  talk.ask("rats");
  const std::string saved = talk.player.save();
  for (const std::string& damaged : std::vector<std::string>{
           saved.substr(0, saved.size() / 2), "", "{}", R"({"version": 2, "characters": {}})",
           R"({"characters": {}, "quests": {"job": {"status": "active", "completions": 0, "stage": -1}}})"}) {
    CHECK_THROWS_AS(talk.player.restore(damaged), LoadError);
    CHECK(talk.player.save() == saved);
  }
}

}  // namespace
}  // namespace hearken::dialogue
