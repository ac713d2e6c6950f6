#include "hearken/speller.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <catch2/catch.hpp>

#include "english/sounds.hpp"
#include "hearken/load_error.hpp"
#include "spelling/edit_count.hpp"
#include "spelling/ranking.hpp"

using namespace hearken;
using namespace hearken::spelling;
using Advice = Spelling::Advice;
using Words = std::vector<std::string>;

namespace {

const Speller& game_speller() {
  static const Speller speller{{"take", "lantern", "torch", "lock", "chain", "notebook", "armor", "knife",
                                "phantom", "ladder", "Café", "batter", "butter"}};
  return speller;
}

Keyboard qwerty() { return Keyboard{SpellerOptions{}.keyboard}; }

int plain_edit_count(const std::string& from, const std::string& to) {
  std::vector table(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      std::size_t& cell = table[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      cell = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                       table[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
        cell = std::min(cell, table[i - 2][j - 2] + 1);
    }
  }
  return static_cast<int>(table.back().back());
}

// Few letters, so that words are often close and sound-alikes often apply.
std::string any_word() {
  return *rc::gen::container<std::string>(*rc::gen::inRange(1, 7),
                                          rc::gen::elementOf(std::string{"aeichkst"}));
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

TEST_CASE("one edit is cheap, and a limit hides no cost within it") {
  CHECK(rc::check([] {
    const std::string typed = any_word();
    const std::string meant = any_word();
    const int cost = slip_cost(typed, meant, qwerty(), no_limit);
    RC_ASSERT(slip_cost(typed, meant, qwerty(), cost) == cost);
    RC_ASSERT(slip_cost(typed, meant, qwerty(), cost - 1) >= cost);
    RC_ASSERT(slip_cost(typed + "x" + meant, typed + meant, qwerty(), no_limit) <= 130);
    RC_ASSERT(slip_cost(typed + "x", typed + "p", qwerty(), no_limit) <= 130);
  }));
}

TEST_CASE("edits are counted as the plain table counts them") {
  CHECK(rc::check([] {
    const std::string from = any_word() + any_word();
    const std::string to = any_word() + any_word();
    RC_ASSERT(edit_count(from, to) == plain_edit_count(from, to));
  }));
}

TEST_CASE("the index finds what a plain scan finds within one edit") {
  CHECK(rc::check([] {
    Words words(200);
    std::ranges::generate(words, any_word);
    const WordIndex index{words};
    const std::string typed = any_word();
    const std::string sound = english::sound_key(typed);
    Words found;
    for (const WordIndex::Id id : index.candidates({typed, sound})) found.emplace_back(index[id].word);
    const int best = ranked_candidates(typed, index, qwerty()).front().cost;

    RC_ASSERT(index.find(typed).has_value() == (std::ranges::count(words, typed) > 0));
    for (const std::string& word : words) {
      const bool near = edit_count(typed, word) <= 1;
      RC_ASSERT(within_one_edit(typed, word) == near);
      if (!near) continue;
      RC_ASSERT(std::ranges::count(found, word) > 0);
      const std::string word_sound = english::sound_key(word);
      RC_ASSERT(best <= word_cost({typed, sound}, {word, word_sound, english::frequency_of(word)},
                                  {typed, qwerty()}, no_limit));
    }
  }));
}
