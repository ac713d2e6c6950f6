#include "mud/table.hpp"

namespace mud {
namespace {

std::string text_of(const std::filesystem::path& file) {
  std::string text;
  std::getline(std::ifstream{file}, text, '\0');
  return text;
}

TEST_CASE("the manual's area can be walked into and looted") {
  const Content content = load_game({HEARKEN_SOURCE_DIR "/docs/examples/mill"});
  Table table{{}, content};
  CHECK_THAT(table.bob("class fighter. south"),
             Contains("Old Mill") && Contains("A giant weevil is here. (x2)"));
  CHECK_THAT(table.bob("x dust"), Contains("mostly weevil"));
  table.bob("kill weevil");
  table.finish_fights();
  CHECK_THAT(table.bob("loot. wield flail"), Contains("You wield the threshing flail."));
}

TEST_CASE("a slip in an area is reported by file and place") {
  const auto [right, wrong, report] = GENERATE(table<std::string, std::string, std::string>({
      {R"("to": "square")", R"("to": "sqare")",
       R"(rooms.mill.exits.north.to: unknown room "sqare"; did you mean "square"?)"},
      {R"("back": "south")", R"("back": "north")",
       "rooms.mill.exits.north.back: square has an exit north already"},
      {R"("title")", R"("titel")", R"(did you mean "title"?)"},
      {R"("bashing")", R"("bashng")", "things.flail.weapon.skill: unknown skill"},
      {R"({"flail": 1})", R"({"flial": 1})", "things.weevil.creature.carries.flial: unknown kind"},
      {R"("damage": 6)", R"("damage": 0)", "things.flail.weapon.damage: "},
      {R"("kind": "weevil")", R"("kind": "rennet")", "spawns.weevils.kind: "},
      {R"("flail": {)", R"("pie": {)",
       "things.pie: a room or thing of curdmouth/goods.json has this id already"},
      {R"("zone": "town",)", R"("zone": "town")", "line 3, column 49: a comma is missing"},
  }));
  std::string text = text_of(HEARKEN_SOURCE_DIR "/docs/examples/mill/mill.json");
  const Folder folder;
  folder.write("mill.json", text.replace(text.find(right), right.size(), wrong));
  CHECK_THROWS_WITH(load_game({folder.path}), Contains("mill.json") && Contains(report));
}

TEST_CASE("an area brings words and dialogue of its own, however its files were saved") {
  const Folder folder;
  folder.write("Miller.JSON",
               "\xEF\xBB\xBF\r\n"
               R"({"things": {"miller": {"label": "miller", "is": "person", "in": "square", "creature": {},)"
               "\r\n"
               R"("says": {"dust_off": "He sneezes."}}}})");
  folder.write("words.json", R"({"actions": {"dust_off": ["floof <noun>"]}})");
  const auto write_dialogue = [&](const std::string& gift) {
    folder.write("dialogue.json", R"({"characters": {"miller": {"name": "the miller", "rules": [
                                      {"act": "greeting", "say": "Lunch!", "do": "hand )" +
                                      gift + "\"}]}}}");
  };
  write_dialogue("pei");
  CHECK_THROWS_WITH(load_game({folder.path}),
                    Contains("dialogue.json") && Contains("characters.miller.rules[0].do"));
  write_dialogue("pie");
  const Content content = load_game({folder.path});
  Table table{{}, content};
  CHECK(table.bob("floof miller") == "info: He sneezes.\n");
  CHECK_THAT(table.bob("talk to miller"), Contains("Lunch!") && Contains("You receive a mutton pie."));
}

TEST_CASE("the numbers of the rules are data") {
  const Folder folder;
  CHECK_THROWS_WITH(load_game({folder.path}), Contains("no .json files"));
  std::string text = text_of(HEARKEN_SOURCE_DIR "/mud/data/core/rules.json");
  folder.write("rules.json", text.replace(text.find("[14, 6]"), 7, "[50, 1]"));
  const Content content = load_game({folder.path});
  CHECK_THAT(Table({}, content).bob.prompt, StartsWith("51/51hp"));
  folder.write("rules.json", text.replace(text.find("[70, 30"), 3, "[71"));
  CHECK_THROWS_WITH(load_game({folder.path}), Contains("hit_percent") && Contains("add up to 101"));
}

}  // namespace
}  // namespace mud
