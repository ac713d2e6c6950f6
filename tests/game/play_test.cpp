#include <algorithm>
#include <fstream>
#include <future>
#include <limits>
#include <random>

#include "game/sitting.hpp"
#include "host/page.hpp"
#include "host/save_file.hpp"

using Catch::Contains;

namespace {

void reach_shelter(Sitting& play) {
  play.follow({"take lamp",
               "north",
               "open tomb => lever",
               "east => Darkness",
               "drop lamp => never find it",
               "turn on lamp => crowbar",
               "x urn => gold",
               "take gold and crowbar",
               "west",
               "read inscription => Let it fly",
               "pry tomb with crowbar => silver bell",
               "take bell",
               "north => dead knight",
               "up => None pass",
               "hit knight with bell => cross the gap",
               "ring bell => taps his helmet",
               "give bell to knight => by air",
               "throw crowbar at knight => no bell",
               "throw bell at stair => over here",
               "throw bell at knight => The stair is clear",
               "up => Operations Room"});
}

/// The code, worked out as a player would from the journal's order.
std::string code_by_journal(Sitting& play) {
  const std::string entry = play.type("read journal");
  std::map<std::size_t, int> digits;
  for (const std::string source : {"generator", "computer", "lockbox"}) {
    digits[entry.find("with the " + source)] = play.game.position().view().value(source + "_digit");
  }
  std::string code;
  for (const auto& each : digits) code += std::to_string(each.second);
  return code;
}

void reach_village(Sitting& play) {
  reach_shelter(play);
  play.follow({"use computer => no power", "look north => can't see past", "north => locked", "west",
               "start generator => too few", "flip red switch => not the right ones", "flip yellow switch",
               "flip green switch", "flip blue switch => too many"});
  play.follow_hints_until("powered");
  play.follow_hints_until("card_read");
  play.follow({"go to operations room"});
  play.follow({"type " + code_by_journal(play) + " => swings open", "north => Village Green"});
}

/// Picks the numbered option with this label.
void choose(Sitting& play, const std::string& label) {
  INFO(label << " in " << play.screen);
  const std::size_t close = play.screen.rfind(") " + label);
  REQUIRE(close != std::string::npos);
  const std::size_t open = play.screen.rfind('(', close) + 1;
  play.type(play.screen.substr(open, close - open));
}

struct Folder {
  Folder() { std::filesystem::create_directory(path); }
  ~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }
  std::string read(const char* name) const {
    std::string text;
    std::getline(std::ifstream{path / name}, text, '\0');
    return text;
  }

  std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("last-post-" + std::to_string(std::random_device{}()));
};

}  // namespace

TEST_CASE("courtesy wins, by way of the errand") {
  Sitting play;
  reach_village(play);
  play.follow({"west => key",
               "north",
               "talk to stranger => None does",
               "south",
               "ask tansy about the pie => Will you?",
               "yes => iron key",
               "quests => quince",
               "west => Orchard",
               "take quince => above your best jump",
               "shake tree",
               "take quince",
               "east",
               "give quince to tansy => Quest complete",
               "read phrasebook => fluent",
               "north",
               "stranger, give me the oar => presents it",
               "southeast",
               "enter boat => talked over",
               "give oar to obed => Nicely?",
               "row me across => little word",
               "would you please row me across? => Get in the boat",
               "enter boat => royalty",
               "drop letter => not before",
               "give letter to quill => and so did you",
               "north => You can UNDO"});
  CHECK(play.ending() == "together");
}

TEST_CASE("rudeness wins too, by way of gold") {
  Sitting play;
  reach_village(play);
  play.follow({"buy phrasebook => is yours", "score => Gold: 1.", "read it", "east", "talk to obed",
               "you lazy old fool => stamps away", "enter boat => one oar", "northwest",
               "ask stranger about oar", "go to jetty", "row => backwards",
               "give letter to keeper => marooned"});
  CHECK(play.ending() == "alone");
}

TEST_CASE("a newcomer's typing wins") {
  Sitting play;
  play.follow({"where am i => Fallen Vault", "pick up teh lamp => You take", "TURN IT ON! => yellow light",
               "go nroth => Chapel", "what does the inscripton say => Let it fly",
               "i want to go east => Ossuary", "grab crowbar, coins => gold", "go back => Chapel",
               "use the crowbar to open the tomb => silver bell", "plz take the bell", "n",
               "chuck bell at the kinght => stair is clear", "climb stairs => Operations", "jornal => Pym"});
  play.follow_hints_until("powered");
  play.follow_hints_until("card_read");
  play.follow({"go to operations"});
  play.follow({"enter " + code_by_journal(play) + " => swings open", "go thru the door => Village Green",
               "buy the phrase book => yours", "raed it => fluent", "n", "hello => Ilka",
               "can i have the oar pls => presents it", "se", "give obed oar => Nicely",
               "take me to the lighthouse please => Get in", "get in boat => royalty",
               "give her the leter => and so did you"});
}

TEST_CASE("what the prose suggests gets a fitting reply") {
  Sitting play{{.seed = 7}};
  play.follow({"climb out of the hole => out of reach", "ring bicycle => rang once", "n", "listen => creak",
               "n", "go past the knight => None pass", "talk to knight => chapel wall"});
  play.follow_hints_until("tomb_open");
  play.follow({"take bell", "e", "take gold", "w", "n", "talk to knight => how her verse ends",
               "throw bell at knight", "up", "go to the bunk room => Bunk Room",
               "make tea => after the letter", "w", "go to the generator room => Generator Room",
               "turn on red and blue => Now on: red and blue.", "red off => Now on: blue.",
               "turn off the switches => All four switches are off", "flip yellow and green => roars", "e",
               "Tokyo => YES! TOKYO!", "thank the computer => REGARDS"});
  play.follow_hints_until("code_accepted");
  play.follow({"n",
               "hello",
               "go in the inn => shut until",
               "buy the phrasebook => is yours",
               "read it",
               "go to the beach => Shingle Beach",
               "hello",
               "what happened to your boat? => hit your country",
               "who wrote it? => great-uncle",
               "could I borrow your oar => presents it",
               "go to the jetty => Tarred",
               "talk to obed",
               "row me to the lighthouse => Give it here",
               "give oar to him",
               "please take me to the lighthouse => Get in",
               "thanks => when you're dry",
               "go to the lighthouse => royalty",
               "knock on door => No need",
               "smell geraniums => Peppery",
               "hello miss quill",
               "deliver the letter => and so did you"});
}

TEST_CASE("a wrong code loses, after a warning, and UNDO takes it back") {
  Sitting play;
  reach_shelter(play);
  const std::string wrong = code_by_journal(play) == "000" ? "111" : "000";
  play.follow(
      {"type 1234 => three digits", "type " + wrong + " => ONE MORE", "type " + wrong + " => sealed in"});
  CHECK(play.ending() == "sealed");
  play.follow({"undo => Operations Room"});
  CHECK(play.ending().empty());
}

TEST_CASE("a limit on moves ends the game") {
  Sitting play{{.move_limit = 11}};
  play.follow({"help => a limit of 11 moves", "wait => ten moves left", "inventory", "score => Moves: 1."});
  for (int move = 0; move < 10; ++move) play.type("wait");
  CHECK(play.ending() == "late");
  play.follow({"quit => Thank you"});
  CHECK(play.game.has_quit());
}

TEST_CASE("the dice vary, and the journal is right whatever they give") {
  world::Ids hiding_places;
  int with_repeats = 0;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    Sitting play{{.seed = seed}};
    CHECK(play.game.position().player == Sitting{{.seed = seed}}.game.position().player);
    hiding_places.insert(play.game.position().view().holder("brass_key"));
    reach_shelter(play);
    const std::string code = code_by_journal(play);
    with_repeats += static_cast<int>(std::set(code.begin(), code.end()).size() < 3);
    play.follow({code + " => swings open"});
  }
  CHECK(hiding_places.size() == 7);
  CHECK(with_repeats > 0);
}

TEST_CASE("the computer's clues grow, and then it picks another city") {
  Sitting play;
  play.follow_hints_until("powered");
  play.follow({"east", "x computer => THINKING OF A CITY", "type nether sallow => STILL NO WAR"});
  const std::size_t second = play.type("Rome").size();
  CHECK(play.type("guess Hull").size() > second);
  const int city = play.game.position().view().value("city");
  play.follow({"say Ely => I HAVE OTHERS"});
  CHECK(play.game.position().view().value("city") != city);
}

TEST_CASE("numbered choices alone win") {
  Sitting play{{.seed = 1, .menus = true}};
  const auto pick = [&](std::initializer_list<std::string> labels) {
    for (const std::string& label : labels) choose(play, label);
  };
  const auto number = [&](const std::string& fact) { return play.game.position().view().value(fact); };
  pick({"hint",
        "no",
        "the lamp",
        "take",
        "switch on",
        "back",
        "go north",
        "go east",
        "the crowbar",
        "take",
        "back",
        "the gold",
        "take",
        "back",
        "go west",
        "the tomb",
        "open",
        "back",
        "the silver bell",
        "take",
        "back",
        "go north",
        "the dead knight",
        "throw the silver bell",
        "go up",
        "go west",
        "the generator"});
  int bit = 1;
  for (const std::string colour : {"red", "yellow", "green", "blue"}) {
    if ((number("switch_pattern") & bit) != 0) pick({"flip the " + colour});
    bit *= 2;
  }
  pick({"back", "go east", "the computer",
        "type " + game::content().atlas.lists.at("cities").at(number("city")), "back", "the keypad"});
  Sitting reader = play;
  for (const char digit : code_by_journal(reader)) pick({std::string{"type "} + digit});
  pick({"back",          "go north",     "the phrasebook",  "buy",        "examine",
        "back",          "go north",     "the stranger",    "talk",       "the oar",
        "back",          "go southeast", "your belongings", "the oar",    "give",
        "Please row me", "go east",      "your belongings", "the letter", "give"});
  CHECK(play.ending() == "together");
}

TEST_CASE("hints can be declined and reread, and only RESTART forgets them") {
  const Folder folder;
  Sitting play{{.folder = folder.path}};
  play.follow({"save => Saved", "north", "hint about tomb => only reminds", "no", "review => haven't had any",
               "hint about tomb", "yes => Hint:", "undo", "score => Hints: 1.", "restore",
               "review => Hint:", "score => Score: 0", "save", "restart", "yes => THE LAST POST",
               "score => Hints: none", "restore", "score => Hints: 1."});
}

TEST_CASE("a save comes back whole, and a damaged one is refused") {
  const Folder folder;
  Sitting first{{.seed = 1, .folder = folder.path}};
  reach_village(first);
  first.follow({"ask tansy about pie", "yes", "goodbye", "save => last-post.save",
                "save as a/b => last-post-ab.save"});
  const std::string saved = folder.read("last-post.save");

  Sitting second{{.seed = 2, .folder = folder.path}};
  const auto replaced = [&](std::string_view from, std::string_view to) {
    return std::string{saved}.replace(saved.rfind(from), from.size(), to);
  };
  for (const std::string& damaged :
       {std::string{}, saved.substr(0, saved.size() / 2), std::string(100'000, '['),
        replaced("green", "jetty"), replaced(R"("version":1)", R"("version":2)")}) {
    std::ofstream{folder.path / "last-post.save"} << damaged;
    second.follow({"restore => goes on as it was", "look => Fallen Vault"});
  }
  std::ofstream{folder.path / "last-post.save"} << "\xEF\xBB\xBF" << saved << "\r\n";
  second.follow({"restore from nowhere => no such file", "restore => Village Green", "quests => quince"});
  CHECK(second.game.position().things == first.game.position().things);
  CHECK(second.game.position().player == first.game.position().player);
  Sitting{{.folder = folder.path / "absent"}}.follow(
      {"save => couldn't write", "transcript => couldn't write"});
}

TEST_CASE("a save from before the game had some thing opens with it where it starts") {
  const Folder folder;
  Sitting play{{.folder = folder.path}};
  game::Saved saved{play.game.position(), {}};
  const world::State whole = saved.position.things;
  REQUIRE(saved.position.things.erase("gold#2") == 1);
  REQUIRE(game::write_save(folder.path / "last-post.save", saved));
  play.follow({"take lamp", "restore => Restored"});
  CHECK(play.game.position().things == whole);
}

TEST_CASE("games that save in one folder at once never tear the file") {
  const Folder folder;
  const std::filesystem::path file = folder.path / "last-post.save";
  const auto failures = [&](std::size_t hint_bytes) {
    const game::Saved saved{Sitting{}.game.position(), {{.text = std::string(hint_bytes, 'h')}}};
    int failed = 0;
    for (int round = 0; round < 20; ++round) {
      failed += game::write_save(file, saved) ? 0 : 1;
      game::read_save(file);
    }
    return failed;
  };
  auto other = std::async(std::launch::async, failures, 100'000);
  CHECK(failures(1) == 0);
  CHECK(other.get() == 0);
  CHECK(std::distance(std::filesystem::directory_iterator{folder.path}, {}) == 1);
}

TEST_CASE("a save with a number that play could not reach is refused") {
  const Folder folder;
  Sitting play{{.folder = folder.path}};
  game::Saved saved{play.game.position(), {}};
  const int number = GENERATE(-1, std::numeric_limits<int>::max());
  SECTION("turns") { saved.position.player.turns = number; }
  SECTION("a fact") { saved.position.player.facts["misses"] = number; }
  SECTION("a count") { saved.position.things.at("lamp").count = number; }
  REQUIRE(game::write_save(folder.path / "last-post.save", saved));
  play.follow({"restore => goes on as it was"});
}

TEST_CASE("a transcript has what was played while it was on, and the end of input is a clean ending") {
  const Folder folder;
  Sitting play{{.folder = folder.path}};
  play.follow({"transcript", "take lamp", "transcript off", "eat sandwich => sustaining"});
  CHECK_THAT(folder.read("last-post.txt"),
             Contains("> take lamp\nYou take the lamp.") && !Contains("sustaining"));
  CHECK_THAT(play.show(play.game.leave()), Contains("Score: 0") && Contains("Thank you"));
}

TEST_CASE("a page keeps its line breaks, and no direction mark or stray byte") {
  const world::Output output{{world::Passage::Voice::story, "a\u200Fz\n\x9bz"}};
  CHECK(game::lay_out(output, "> ", {}).text == "a   z\n z\n\n");
}

TEST_CASE("a page is wrapped, sets the parser apart, and puts a question in the prompt") {
  using Voice = world::Passage::Voice;
  const world::Output output{
      {Voice::story, "“één” two three four"}, {Voice::parser, "Eh\x1b?"}, {Voice::question, "Which?"}};
  const game::Page plain = game::lay_out(output, "> ", {.width = 9});
  CHECK(plain.text == "“één” two\nthree\nfour\n\n[Eh ?]\n\n");
  CHECK(plain.prompt == "[Which?] > ");
  CHECK_THAT(game::lay_out(output, "> ", {.styled = true}).text, Contains("\x1b[3;36m[Eh ?]\x1b[0m"));
}
