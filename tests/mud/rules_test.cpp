#include "mud/table.hpp"

// The rules alone, with the numbers of rules.json and no game around them.

namespace mud {
namespace {

struct Duel {
  Blow blow(int penalty = 0) { return strike(rules, dice, attacker, {sword, penalty}, defender); }
  /// The percentage of many tries for which the test holds.
  template <typename Test>
  static double percent(const Test& test) {
    constexpr int tries = 4000;
    int count = 0;
    for (int i = 0; i < tries; ++i) count += test() ? 1 : 0;
    return 100.0 * count / tries;
  }
  double percent_of(Blow::Outcome outcome, int penalty = 0) {
    return percent([&] { return blow(penalty).outcome == outcome; });
  }
  static Approx about(double percent) { return Approx(percent).margin(2.5); }

  const Rules& rules = curdmouth().rules;
  LoadedDice dice;
  Attack sword{"slashing", 8};
  Fighter attacker;
  Fighter defender;
};

TEST_CASE_METHOD(Duel, "a blow lands by the table of sizes") {
  using Row = ById<int>;
  const Row tiny{{"feet", 70}, {"legs", 30}};
  const Row huge{{"body", 53}, {"back", 15}, {"arms", 10}, {"hands", 2}, {"neck", 5}, {"head", 15}};
  const std::map<int, Row> table{{-5, tiny},
                                 {-2, tiny},
                                 {-1, {{"feet", 40}, {"legs", 30}, {"body", 12}, {"back", 12}, {"hands", 6}}},
                                 {0,
                                  {{"feet", 5},
                                   {"legs", 20},
                                   {"body", 35},
                                   {"back", 10},
                                   {"arms", 10},
                                   {"hands", 5},
                                   {"neck", 5},
                                   {"head", 10}}},
                                 {1,
                                  {{"feet", 1},
                                   {"legs", 15},
                                   {"body", 40},
                                   {"back", 15},
                                   {"arms", 10},
                                   {"hands", 2},
                                   {"neck", 5},
                                   {"head", 12}}},
                                 {2, huge},
                                 {5, huge}};
  dice.faces[20] = 20;
  defender.size = 1;
  for (const auto& [difference, expected] : table) {
    attacker.size = defender.size + difference;
    Row landed;
    for (int face = 1; face <= 100; ++face) {
      dice.faces[100] = face;
      ++landed[std::string{blow().location}];
    }
    CHECK(landed == expected);
  }
}

TEST_CASE_METHOD(Duel, "armour reduces a blow only where it is worn, and more with skill") {
  dice.faces = {{20, 20}, {8, 5}, {100, 1}};
  defender.armour = {{"feet", 2}, {"body", 9}};
  CHECK(blow().damage == 3);
  defender.skills["armour"] = 1;
  CHECK(blow().damage == 2);
  dice.faces[100] = 10;
  CHECK(blow().damage == 5);
  dice.faces[100] = 30;
  CHECK(blow().damage == 0);
  sword.magic = true;
  CHECK(blow().damage == 5);
}

TEST_CASE_METHOD(Duel, "aim, defence and a shield each move the odds") {
  CHECK(percent_of(Blow::Outcome::hit) == about(65));
  CHECK(percent_of(Blow::Outcome::hit, -4) == about(45));
  CHECK(percent_of(Blow::Outcome::hit, -99) == about(5));
  CHECK(percent_of(Blow::Outcome::hit, 99) == about(95));
  attacker.skills = {{"slashing", 40}, {"piercing", 100}};
  CHECK(percent_of(Blow::Outcome::hit) == about(85));
  defender.skills = {{"defence", 40}, {"shields", 60}};
  CHECK(percent_of(Blow::Outcome::hit) == about(65));
  defender.shield = 4;
  CHECK(percent_of(Blow::Outcome::hit) == about(35));
}

TEST_CASE_METHOD(Duel, "a parry needs the main weapon") {
  dice.faces[20] = 20;
  defender.skills["parry"] = 60;
  defender.off_hand = sword;
  CHECK(percent_of(Blow::Outcome::parry) == 0);
  defender.main_hand = sword;
  CHECK(percent_of(Blow::Outcome::parry) == about(30));
  defender.stunned = true;
  CHECK(percent_of(Blow::Outcome::parry) == 0);
}

TEST_CASE_METHOD(Duel, "one who rests is always hit, and harder") {
  defender = {.skills = {{"parry", mastery}, {"defence", mastery}}, .main_hand = sword, .resting = true};
  CHECK(percent_of(Blow::Outcome::hit, -99) == 100);
  const auto [face, damage] = GENERATE(table<int, int>({{1, 2}, {4, 6}}));
  dice.faces[8] = face;
  CHECK(blow().damage == damage);
}

TEST_CASE_METHOD(Duel, "two weapons cost -4 and -8, less with dual wield and ambidexterity") {
  const auto share_of = [&](Hands expected) {
    return percent([&] {
      const std::vector<Swing> swings = swings_of(rules, dice, attacker);
      return Hands{swings.at(0).penalty, swings.at(1).penalty} == expected;
    });
  };
  attacker.main_hand = sword;
  CHECK(swings_of(rules, dice, attacker).at(0).penalty == 0);
  attacker.off_hand = sword;
  CHECK(share_of({-4, -8}) == 100);
  attacker.skills = {{"dual_wield", 40}};
  CHECK(share_of({-2, -4}) == about(40));
  CHECK(share_of({-4, -8}) == about(60));
  attacker.skills = {{"ambidexterity", 30}};
  CHECK(share_of({-4, -4}) == about(30));
  attacker.skills = {{"dual_wield", mastery}, {"ambidexterity", mastery}};
  CHECK(share_of({-2, -2}) == 100);
}

TEST_CASE_METHOD(Duel, "natural attacks are for when there is no weapon") {
  attacker.natural = curdmouth().kinds.at("rat").creature.value_or(Creature{}).attacks;
  const auto share_of = [&](const char* verb) {
    return percent([&] { return swings_of(rules, dice, attacker).at(0).attack.verb == verb; });
  };
  CHECK(share_of("bite") == about(50));
  CHECK(share_of("claw") == about(50));
  attacker.main_hand = sword;
  CHECK(share_of("bite") == 0);
}

TEST_CASE_METHOD(Duel, "the better a skill, the more seldom it grows") {
  dice.faces.clear();
  CHECK(percent([&] { return improves(rules, dice, 10); }) == Approx(7.2).margin(1));
  CHECK(percent([&] { return improves(rules, dice, 75); }) == Approx(2).margin(1));
  dice.faces[growth_die] = 1;
  CHECK_FALSE(improves(rules, dice, 0));
  CHECK_FALSE(improves(rules, dice, mastery));
}

TEST_CASE_METHOD(Duel, "a language is picked up on a check of INT") {
  const auto [class_id, odds] =
      GENERATE(table<std::string, int>({{"fighter", 25}, {"novice", 30}, {"wizard", 45}}));
  const Attributes& attributes = rules.classes.at(class_id).attributes;
  CHECK(percent([&] { return picks_up_language(rules, dice, attributes); }) == about(odds));
}

TEST_CASE("mana regains the greatest of 1, INT and WIS, and energy 5 plus CON") {
  const auto [con, intelligence, wisdom, mana, energy] = GENERATE(table<int, int, int, int, int>(
      {{10, 10, 10, 1, 5}, {9, 6, 8, 1, 4}, {14, 16, 14, 3, 7}, {17, 8, 18, 4, 8}}));
  Rules rules = curdmouth().rules;
  rules.classes.at("priest").attributes.scores = {10, 10, con, intelligence, wisdom, 10};
  Character character{.class_id = "priest"};
  regain(rules, character);
  CHECK(character.mana == mana);
  CHECK(character.energy == energy);
  for (int tick = 0; tick < 100; ++tick) regain(rules, character);
  CHECK(character.mana == full_mana(rules, character));
  CHECK(character.energy == full_energy(rules, character));
}

TEST_CASE("experience goes by the difference of levels, in five steps") {
  std::vector<int> gains;
  for (int level = 2; level <= 8; ++level) gains.push_back(experience_from(curdmouth().rules, 40, level, 5));
  CHECK(gains == std::vector{10, 10, 20, 40, 60, 80, 80});
}

TEST_CASE("a chant's cost goes by one skill, and its healing by another") {
  const auto [skill, mana, heals, party] = GENERATE(table<int, int, int, int>({{1, 5, 2, 1},
                                                                               {19, 5, 2, 1},
                                                                               {20, 4, 3, 1},
                                                                               {40, 3, 5, 2},
                                                                               {60, 2, 9, 4},
                                                                               {80, 1, 17, 8},
                                                                               {100, 1, 17, 8}}));
  const Verse cheap = verse_of(curdmouth().rules, {.skills = {{"chant", skill}, {"healing", 1}}}, "healing");
  const Verse strong = verse_of(curdmouth().rules, {.skills = {{"chant", 1}, {"healing", skill}}}, "healing");
  CHECK(std::array{cheap.mana, cheap.heals} == std::array{mana, 2});
  CHECK(std::array{strong.mana, strong.heals, strong.heals_party} == std::array{5, heals, party});
}

}  // namespace
}  // namespace mud
