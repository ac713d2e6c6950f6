#include "parser/player.hpp"

namespace hearken::tests {
namespace {

TEST_CASE("setting a trait changes what is in scope, what is preferred and what can be named") {
  Player player;
  player.scene.add({.id = "seed", .label = "seed", .in = "sack"});
  player.scene.set_trait("sack", "open", false);
  player.scene.set_trait("sack", " Closed", true);
  player.scene.set_trait("sack", "closed", true);
  CHECK(player.scene.find("sack")->is == Words{"container", "closed"});
  CHECK(player.types("take seed") == "error: unknown_noun");

  player.scene.add({.id = "flour", .label = "flour sack", .is = {"container", "open"}});
  CHECK(player.types("open sack") == "open sack");
  CHECK(player.types("x closed sack") == "examine sack");

  player.scene.set_trait("sack", "closed", false);
  CHECK(player.types("take seed") == "take seed");
  CHECK_THROWS_WITH(player.scene.set_trait("ghost", "open", true), Catch::Contains("ghost"));
}

TEST_CASE("a trait set in a world holds for each of its scenes") {
  World world{Lexicon::english()};
  world.put({.id = "bin", .label = "bin", .at = At::here});
  world.put({.id = "seed", .label = "seed", .in = "bin"});
  Scene first{world};
  const Scene second{world};
  world.set_trait("bin", "closed", true);
  CHECK(first.at("seed") == At::hidden);
  first.set_trait("bin", "closed", false);
  CHECK(second.at("seed") == At::here);
  CHECK_THROWS_AS(world.set_trait("ghost", "open", true), LoadError);
}

TEST_CASE("a definite name is the one that the parser prints") {
  const auto [entity, name] = GENERATE(table<Entity, std::string>({
      {{.id = "a", .label = "tin whistle"}, "the tin whistle"},
      {{.id = "a", .label = "Pia"}, "Pia"},
      {{.id = "a", .label = "the old oak"}, "the old oak"},
      {{.id = "a", .label = "Duke", .article = "the"}, "the Duke"},
      {{.id = "a", .label = "chaff", .article = ""}, "chaff"},
  }));
  Player player;
  player.scene.add(entity);
  CHECK(player.lexicon.definite_name(entity) == name);
  CHECK(player.command("x " + entity.label).understood == "examine " + name);
}

TEST_CASE("a definite name cannot steer a terminal") {
  CHECK(Lexicon::english().definite_name({.label = "pot\x1b[2J"}).find('\x1b') == std::string::npos);
}

TEST_CASE("an exit's door must be an entity") {
  Player player;
  player.scene.set_exits({{.direction = "up", .words = {"stairs"}}});
  CHECK_THROWS_WITH(player.scene.set_exits({{.direction = "in"}, {.direction = "out", .door = "ghost"}}),
                    R"(scene: exits[1].door: no entity has the id "ghost")");
  CHECK(player.types("stairs") == "go up");
}

}  // namespace
}  // namespace hearken::tests
