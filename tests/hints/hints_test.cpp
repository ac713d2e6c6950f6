#include <catch2/catch.hpp>
#include <set>

#include "hearken/hints/adviser.hpp"
#include "hearken/load_error.hpp"

using namespace hearken::hints;
using Catch::Contains;

namespace {

constexpr std::string_view troll_book = R"({"puzzles": [
  {"id": "toll", "title": "passing the troll", "at": "troll", "also": ["bridge"], "needs": ["fish"],
   "clues": ["sign"], "solved": "fed", "unless": "angry", "command": "give {{dish}} to troll",
   "hints": {"constraint": "Trolls take bribes. Offer one."}},
  {"id": "idol", "title": "moving the idol", "at": "idol", "needs": ["pole"], "solved": "moved"}]})";

/// A yard, with a shed to the west, and a hall and then a shrine to the north.
struct Farm : WorldView {
  std::string player = "yard";
  std::set<std::string, std::less<>> facts;
  std::map<std::string, Room, std::less<>> rooms{
      {"yard", {.name = "the yard", .ways = {{"west", "shed"}, {"north", "hall"}}, .visited = true}},
      {"shed", {.name = "the shed", .ways = {{"east", "yard"}}}},
      {"hall",
       {.name = "the hall", .ways = {{"south", "yard"}, {"north", "shrine", "troll"}}, .visited = true}},
      {"shrine", {.name = "the shrine", .ways = {{"south", "hall"}}}}};
  std::map<std::string, Thing, std::less<>> all{
      {"troll", {.name = "the troll", .rooms = {"hall"}, .seen = true}},
      {"bridge", {.name = "the bridge", .rooms = {"hall"}, .seen = true}},
      {"fish", {.name = "the fish", .rooms = {"shed"}}},
      {"sign", {.name = "the sign", .rooms = {"yard"}, .seen = true}},
      {"pole", {.name = "the pole", .rooms = {"yard"}, .seen = true}},
      {"idol", {.name = "the idol", .rooms = {"shrine"}}},
      {"chest", {.name = "the chest", .rooms = {"yard"}, .seen = true}},
      {"key", {.name = "the key", .rooms = {"yard"}, .seen = true}}};
  Adviser adviser{Book::from_json(troll_book)};

  std::string here() const override { return player; }
  Room room(std::string_view id) const override { return rooms.find(id)->second; }
  std::optional<Thing> thing(std::string_view id) const override {
    const auto found = all.find(id);
    return found == all.end() ? std::nullopt : std::optional{found->second};
  }
  std::vector<std::string> things() const override {
    std::vector<std::string> ids;
    ids.reserve(all.size());
    for (const auto& each : all) ids.push_back(each.first);
    return ids;
  }
  bool holds(std::string_view condition) const override { return facts.contains(condition); }
  std::map<std::string, std::string> fields() const override { return {{"dish", "trout"}}; }

  void carry(const std::string& id) { all[id].carried = all[id].seen = true; }
  void lock_fish_in_chest() {
    all["fish"].rooms = {"yard"};
    all["fish"].hidden_by = "chest";
    all["chest"].locked = all["chest"].closed = true;
    all["chest"].key = "key";
  }
  /// The whole ladder, as a player who has had no hints would get it.
  std::vector<Hint> climb(std::string_view about) const {
    Adviser fresh = adviser;
    while (const auto hint = fresh.offer(about, *this).hint) fresh.give(*hint);
    return fresh.history();
  }
  std::string said(std::string_view about) const {
    std::string text;
    for (const Hint& hint : climb(about)) text += hint.text + "\n";
    return text;
  }
  std::string command(std::string_view about) const {
    const auto hints = climb(about);
    return hints.empty() ? "" : hints.back().command;
  }
};

}  // namespace

TEST_CASE_METHOD(Farm, "a missing tool comes first, then an unread clue, then the puzzle") {
  CHECK_THAT(said("troll"),
             Contains("something that you haven't found") && Contains("somewhere you haven't been"));
  CHECK_THAT(said("troll"), !Contains("fish") && !Contains("shed"));
  CHECK(command("troll") == "go west");
  carry("fish");
  CHECK(command("troll") == "read the sign");
  all["sign"].examined = true;
  CHECK(command("bridge") == "go north");
  player = "hall";
  const std::vector<Hint> hints = climb("toll");
  REQUIRE(hints.size() == 4);
  CHECK(hints[0].rung == Rung::goal);
  CHECK(hints[1] == Hint{Rung::look, "Look closely at the troll."});
  CHECK(hints[2] == Hint{Rung::constraint, "Trolls take bribes. Offer one."});
  CHECK(hints[3].command == "give trout to troll");
}

TEST_CASE_METHOD(Farm, "a hint leads to the room, the hiding place, or where a thing was last seen") {
  rooms["shed"].visited = true;
  all["sack"] = {.name = "the sack", .rooms = {"shed"}, .seen = true};
  all["fish"].hidden_by = "sack";
  CHECK_THAT(said("troll"), Contains("You haven't finished with the shed") && !Contains("sack"));
  player = "shed";
  CHECK(command("troll") == "search the sack");
  player = "yard";
  all["fish"] = {.name = "the fish", .rooms = {"shed"}, .seen = true, .last_seen = "hall"};
  CHECK_THAT(said("troll"), Contains("You last saw the fish at the hall") && Contains("go north"));
}

TEST_CASE_METHOD(Farm, "a lock leads to its key") {
  lock_fish_in_chest();
  CHECK_THAT(said("troll"), Contains("a key for the chest"));
  CHECK(command("chest") == "take the key");
  CHECK(climb("key").front().text == "Try the key on the chest.");
  carry("key");
  CHECK(command("troll") == "unlock the chest with the key");
  all["chest"].locked = false;
  CHECK(command("troll") == "open the chest");
}

TEST_CASE_METHOD(Farm, "the best route opens doors and goes round locks") {
  all["gate"] = {.name = "the gate", .rooms = {"yard", "shed"}, .key = "key", .closed = true, .seen = true};
  rooms["yard"].ways[0].obstacle = "gate";
  CHECK(command("troll") == "open the gate");
  all["gate"].locked = true;
  CHECK(command("troll") == "take the key");
  rooms["hall"].ways.push_back({"down", "shed"});
  CHECK(command("troll") == "go north");
}

TEST_CASE_METHOD(Farm, "a dark room calls for a light") {
  rooms["shed"].light = "torch";
  all["torch"] = {.name = "the torch", .rooms = {"yard"}, .seen = true};
  CHECK(command("troll") == "take the torch");
  carry("torch");
  CHECK(command("troll") == "switch on the torch");
}

TEST_CASE_METHOD(Farm, "a tool or clue says what it helps with, naming only puzzles already seen") {
  CHECK_THAT(climb("sign").front().text, Contains("passing the troll"));
  CHECK_THAT(said("pole"), Contains("haven't met yet") && !Contains("idol"));
  CHECK(adviser.open_puzzles(*this) == std::vector<Subject>{{"toll", "passing the troll"}});
  all["idol"].seen = true;
  CHECK_THAT(climb("pole").front().text, Contains("moving the idol"));
}

TEST_CASE_METHOD(Farm, "a puzzle behind another leads to the nearer one") {
  all["idol"].seen = true;
  carry("pole");
  CHECK_THAT(adviser.offer("idol", *this).text, Contains("first comes passing the troll"));
  CHECK(command("idol") == "go west");
}

TEST_CASE_METHOD(Farm, "plain things get plain advice") {
  Thing& chest = all["chest"];
  chest.closed = true;
  CHECK(command("chest") == "examine the chest");
  chest.examined = true;
  CHECK(command("chest") == "open the chest");
  chest.closed = false;
  for (const std::string action : {"enter", "eat", "wear", "push"}) {
    chest.invites = {action};
    CHECK(command("chest") == action + " the chest");
  }
  chest.invites.clear();
  CHECK_THAT(adviser.offer("chest", *this).text, Contains("nothing that you need to do"));
  CHECK(climb("fish").empty());
  CHECK(climb("no such thing").empty());
}

TEST_CASE_METHOD(Farm, "nothing done or impossible is hinted at") {
  all["troll"].examined = true;
  SECTION("ruled out by a condition") { facts.insert("angry"); }
  SECTION("the tool is gone") { all["fish"].rooms.clear(); }
  SECTION("someone has the tool") { all["fish"].withheld = true; }
  SECTION("the key is locked in its own box") {
    lock_fish_in_chest();
    all["key"].hidden_by = "chest";
  }
  CHECK(climb("troll").empty());
  CHECK(adviser.open_puzzles(*this).empty());
}

TEST_CASE_METHOD(Farm, "a puzzle solved another way is done with") {
  facts.insert("fed");
  rooms["hall"].ways[1].obstacle.clear();
  CHECK(climb("toll").empty());
  CHECK(adviser.open_puzzles(*this) == std::vector<Subject>{{"", "what to do next"}});
  CHECK(command("") == "go north");
}

TEST_CASE_METHOD(Farm, "a withheld tool leads to a puzzle that can still win it") {
  adviser = Adviser{Book::from_json(R"({"puzzles": [
    {"id": "beg", "title": "begging", "at": "sign", "gives": ["fish"], "solved": "got", "unless": "rude", "command": "beg"},
    {"id": "buy", "title": "buying", "at": "sign", "gives": ["fish"], "solved": "got", "command": "buy"},
    {"id": "toll", "title": "the toll", "at": "troll", "needs": ["fish"], "solved": "fed"}]})")};
  all["fish"].withheld = true;
  CHECK(command("troll") == "beg");
  facts.insert("rude");
  CHECK(command("troll") == "buy");
}

TEST_CASE_METHOD(Farm, "each rung is announced, may be declined, and is never repeated") {
  const Offer first = adviser.offer("troll", *this);
  CHECK_THAT(first.text, Contains("only reminds"));
  CHECK(adviser.offer("troll", *this).hint == first.hint);
  CHECK(adviser.history().empty());

  adviser.give(*first.hint);
  adviser.give(*first.hint);
  const Offer second = adviser.offer("troll", *this);
  CHECK_THAT(second.text, Contains("where to look"));
  CHECK(second.given == std::vector{*first.hint});
  CHECK(adviser.history() == second.given);

  all["idol"] = {.name = "the idol", .rooms = {"yard"}, .seen = true};
  for (const Hint& hint : climb("troll")) adviser.give(hint);
  const Offer last = adviser.offer("troll", *this);
  CHECK_FALSE(last.hint);
  CHECK(last.instead == std::vector<Subject>{{"idol", "moving the idol"}});
}

TEST_CASE_METHOD(Farm, "puzzles that all wait on one another are not tried in every order") {
  all["fish"].withheld = true;
  std::string puzzles;
  for (int number = 0; number < 30; ++number) {
    puzzles += R"({"id": "swap)" + std::to_string(number) +
               R"(", "title": "t", "at": "sign", "needs": ["fish"], "gives": ["fish"], "solved": "got"},)";
  }
  const auto book_with = [&](const std::string& prize) {
    return Book::from_json(R"({"puzzles": [)" + puzzles + R"({"id": "beg", "title": "t", "at": "idol", )" +
                           R"("solved": "got", "gives": [")" + prize + R"("]}]})");
  };
  CHECK(Adviser{book_with("pole")}.offer("swap0", *this).hint == std::nullopt);
  all["idol"].rooms = {"yard"};
  CHECK(Adviser{book_with("fish")}.open_puzzles(*this).size() == 30);
}

TEST_CASE_METHOD(Farm, "an author's words replace the generic ones") {
  adviser =
      Adviser{Book::from_json("\xEF\xBB\xBF"
                              R"({"things": {"chest": {"goal": "Admire {{thing}}."}},)"
                              "\r\n"
                              R"("wording": {"command": "Try {{command}}!"}})")};
  CHECK(said("chest") == "Admire the chest.\nTry examine the chest!\n");
}

TEST_CASE("a faulty book is refused with its place and cause") {
  const auto load = [](const std::string& json) { return Book::from_json(json, "b.json"); };
  const std::string start = R"({"puzzles": [{"id": "a", "title": "t", "at": "x", "solved": "s")";
  CHECK_THROWS_AS(load("{"), hearken::LoadError);
  CHECK_THROWS_WITH(load(R"({"version": 2})"), Contains("b.json: version"));
  CHECK_THROWS_WITH(load(R"({"puzzles": [{"id": "a"}]})"), Contains("puzzles[0]") && Contains("title"));
  CHECK_THROWS_WITH(load(start + R"(, "neds": []}]})"), Contains(R"(did you mean "needs")"));
  CHECK_THROWS_WITH(load(start + R"(, "after": ["a"]}]})"), Contains(R"(unknown earlier puzzle "a")"));
  CHECK_THROWS_WITH(load(start + R"(, "command": "{{#x}}"}]})"), Contains("not a valid template"));
  CHECK_THROWS_WITH(load(start + R"(}, {"id": "a", "title": "t", "at": "x", "solved": "s"}]})"),
                    Contains("puzzles[1].id"));
  CHECK_THROWS_WITH(load(R"({"wording": {"exausted": ""}})"), Contains(R"(did you mean "exhausted")"));
}
