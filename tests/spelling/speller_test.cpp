#include "hearken/speller.hpp"

#include <catch2/catch.hpp>

#include "hearken/load_error.hpp"

using namespace hearken;
using Advice = Spelling::Advice;
using Words = std::vector<std::string>;

namespace {

const Speller& game_speller() {
  static const Speller speller{{"take", "lantern", "torch", "lock", "chain", "notebook", "armor", "knife",
                                "phantom", "ladder", "Café", "batter", "butter"}};
  return speller;
}

}  // namespace

TEST_CASE("slips, joins, splits, variants and plurals are corrected") {
  const auto [typed, meant] = GENERATE(table<std::string, std::string>({{"LANTREN", "lantern"},
                                                                        {"troch", "torch"},
                                                                        {"lader", "ladder"},
                                                                        {"fantom", "phantom"},
                                                                        {"note book", "notebook"},
                                                                        {"takelantern", "take lantern"},
                                                                        {"armour", "armor"},
                                                                        {"knives", "knife"}}));
  const Spelling spelling = game_speller().check(typed);
  REQUIRE(spelling.advice == Advice::correct);
  CHECK(spelling.suggestions.front().text == meant);
}

TEST_CASE("a real word or a close call is never corrected") {
  CHECK(game_speller().check(" cafe ").advice == Advice::known);
  CHECK(game_speller().check("clock").advice == Advice::ask);
  CHECK(game_speller().check("btter").advice == Advice::ask);
  CHECK(game_speller().check("chainsaw").advice == Advice::leave);
  CHECK(game_speller().check("xyzzy").advice == Advice::leave);
}

TEST_CASE("bad input gets no suggestions, and a bad dictionary is refused") {
  for (const std::string& typed : Words{"", " ", "lock\xff", std::string(49, 'a')}) {
    CHECK(game_speller().check(typed).suggestions.empty());
  }
  CHECK(Speller{Words{}}.check("lamp").suggestions.empty());
  CHECK_THROWS_AS(Speller{Words{std::string(49, 'a')}}, LoadError);
  CHECK_THROWS_WITH((Speller{Words{"lamp", "\xff"}}), "dictionary: word 2: is not UTF-8");
}

TEST_CASE("the keyboard decides between slips") {
  const Words words{"zorl", "zorv"};
  CHECK(Speller{words}.check("zork").suggestions.front().text == "zorl");
  CHECK(Speller{words, {.keyboard = {"KV"}}}.check("zork").suggestions.front().text == "zorv");
}

TEST_CASE("the longest word may have a sound key twice as long") {
  const std::string longest(Speller::longest_word, 'x');
  CHECK(Speller{Words{longest}}.check(longest.substr(1) + "k").suggestions.front().text == longest);
}
