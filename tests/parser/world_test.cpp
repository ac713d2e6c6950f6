#include <map>
#include <random>

#include "parser/player.hpp"

namespace hearken::tests {
namespace {

constexpr std::string_view hex_layer = R"({"actions": {"hex": ["hex <noun>"]}})";

Words ids_of(const std::vector<const Entity*>& entities) {
  Words ids;
  for (const Entity* entity : entities) ids.push_back(entity->id);
  return ids;
}

TEST_CASE("a parse sees each kind of change that was made since the last one") {
  const auto crowd = GENERATE(0, 200);
  World world{Lexicon::english()};
  for (int each = 0; each < crowd; ++each)
    world.put({.id = std::to_string(each), .label = "pebble", .at = At::here});
  world.put({.id = "box", .label = "box", .is = {"container"}, .at = At::here});
  world.put({.id = "cook", .label = "cook", .is = {"person"}});
  Scene scene{world};
  const auto sees = [&](const char* line) {
    return std::holds_alternative<Command>(Session{world.lexicon()}.parse(line, scene).meaning);
  };
  CHECK_FALSE(sees("x ring"));
  world.put({.id = "ring", .label = "ring", .in = "box"});
  CHECK(sees("x ring"));
  world.set_trait("box", "closed", true);
  CHECK_FALSE(sees("x ring"));
  scene.place("ring", At::here);
  CHECK(sees("x ring"));
  scene.place("ring", std::nullopt);
  world.move("ring", "cook");
  CHECK_FALSE(sees("x ring"));
  scene.set_self("cook");
  CHECK(sees("x ring"));
  world.put({.id = "ring", .label = "brooch", .in = "cook"});
  CHECK(sees("x brooch"));
  world.remove("ring");
  CHECK_FALSE(sees("x brooch"));
}

TEST_CASE("a scene lists what it holds") {
  Scene scene = Player{}.scene;
  CHECK(ids_of(scene.entities()) ==
        Words{"me", "brass", "iron", "lamp", "sack", "miller", "ladder", "locket"});
  CHECK(ids_of(scene.in_scope()) == Words{"me", "brass", "iron", "lamp", "sack", "miller"});
  scene.set_exits({{.direction = "n", .words = {"arch"}}});
  scene.set_entities({{.id = "pin", .label = "pin", .in = "sack"}, {.id = "sack", .label = "sack"}});
  CHECK(ids_of(scene.entities()) == Words{"me", "pin", "sack"});
  CHECK(scene.exits().at(0).direction == "north");
  CHECK_THROWS_AS(scene.set_json(R"({"entities": [{"id": "a", "label": "a", "in": "sack"}]})"), LoadError);
  CHECK(ids_of(scene.in_scope()) == Words{"me", "pin", "sack"});
}

TEST_CASE("verbs are added in play, for a world or for one player") {
  Player wizard;
  World world{wizard.lexicon};
  world.put({.id = "rat", .label = "rat", .at = At::here});
  wizard.scene = Scene{world};
  Player other = wizard;
  CHECK(wizard.types("x rat") == "examine rat");
  wizard.session.add_layer(R"({"actions": {"bless": ["bless <noun>"]}})", wizard.scene);
  world.add_layer(hex_layer);
  CHECK(wizard.types("again") == "examine rat");
  CHECK(wizard.types("hex it") == "hex rat");
  CHECK(wizard.types("bless rat") == "bless rat");
  CHECK(other.types("hex rat") == "hex rat");
  CHECK(other.types("bless rat") != "bless rat");
  CHECK(gist(Session{world.lexicon()}.parse("hex rat", other.scene)) == "hex rat");
}

TEST_CASE("labels are read again when a layer changes the classes of their words") {
  Player player;
  player.scene.add({.id = "key", .label = "clef de fer"});
  player.scene.add({.id = "bar", .label = "gros fer"});
  CHECK(player.types("take fer") == "which? key bar");
  player.scene.add_layer(R"({"words": {"preposition": ["de"]}})");
  CHECK(player.types("take fer") == "take bar");
}

TEST_CASE("a session refuses a scene from another lexicon") {
  Player player;
  const Scene foreign{Lexicon::english().with_json(hex_layer)};
  CHECK(player.types("take key") == "which? brass iron");
  CHECK_THROWS_WITH(player.session.parse("look", foreign), Catch::Contains("different lexicons"));
  CHECK_THROWS_AS(player.session.next(foreign), LoadError);
  CHECK_THROWS_AS(player.session.complete("lo", foreign), LoadError);
  CHECK_THROWS_AS(player.session.mention({}, foreign), LoadError);
  CHECK_THROWS_AS(player.session.restore("{}", foreign), LoadError);
  CHECK(player.types("2") == "take iron");
}

TEST_CASE("a player who leaves takes their secrets with them") {
  World world{Lexicon::english()};
  world.put({.id = "hall", .label = "hall", .is = {"nameless"}, .at = At::here});
  world.put({.id = "ann", .label = "Ann", .is = {"person", "closed"}, .in = "hall"});
  world.put({.id = "ruby", .label = "ruby", .in = "ann"});
  const Scene onlooker{world};
  world.remove("ann");
  CHECK(onlooker.at("ruby") == At::hidden);
  world.move("ruby", "hall");
  CHECK(onlooker.at("ruby") == At::here);
}

/// Things that hold one another at random, and scenes that have each placed a few.
struct Jumble {
  static constexpr int size = 8;

  explicit Jumble(unsigned seed) : dice{seed} {
    const std::vector<Words> traits{{}, {}, {"closed"}, {"closed", "transparent"}};
    for (int each = 0; each < size; ++each) {
      const std::string holder = each > 0 && dice() % 4 > 0 ? any_below(each) : "";
      world.put({.id = std::to_string(each),
                 .label = "box",
                 .is = traits[dice() % 4],
                 .at = any_position(),
                 .in = holder});
    }
    for (Scene& scene : scenes) {
      if (dice() % 2 == 0) scene.set_self(any_below(size));
      for (int each = 0; each < size; ++each) scene.place(std::to_string(each), any_position());
    }
  }

  std::string any_below(int count) { return std::to_string(dice() % count); }
  std::optional<At> any_position() {
    return dice() % 3 > 0 ? std::nullopt : std::optional{static_cast<At>(dice() % 6)};
  }

  std::mt19937 dice;
  World world{Lexicon::english()};
  std::vector<Scene> scenes{3, Scene{world}};
};

/// Where each thing is, with all that is in scope alike.
std::map<std::string, At> outlook_of(const Scene& scene) {
  std::map<std::string, At> outlook;
  for (const Entity* entity : scene.entities())
    outlook[entity->id] = std::max(scene.at(entity->id), At::here);
  outlook.erase("me");
  return outlook;
}

TEST_CASE("a removal changes what no scene knows of anything else") {
  for (unsigned seed = 0; seed < 500; ++seed) {
    Jumble jumble{seed};
    for (int round = 0; round < 4; ++round) {
      const std::string id = jumble.any_below(Jumble::size);
      std::vector<std::map<std::string, At>> expected;
      for (const Scene& scene : jumble.scenes) expected.emplace_back(outlook_of(scene)).erase(id);
      jumble.scenes.front().remove(id);
      INFO("seed " << seed << ", round " << round << ", removing " << id);
      for (std::size_t each = 0; each < expected.size(); ++each)
        REQUIRE(outlook_of(jumble.scenes[each]) == expected[each]);
    }
  }
}

}  // namespace
}  // namespace hearken::tests
