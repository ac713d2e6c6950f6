#include "english/words.hpp"

#include <algorithm>
#include <catch2/catch.hpp>
#include <iterator>
#include <sstream>

#include "embedded/english_words.hpp"
#include "english/frequency.hpp"
#include "english/sounds.hpp"

using namespace hearken::english;
using Words = std::vector<std::string>;

TEST_CASE("the word list holds lower-case entries, folded") {
  for (const char* word : {"a", "zygotes", "cafe", "don't", "keeper's"}) CHECK(is_word(word));
  for (const char* word : {"", "london", "lanter", "zzzz", "a\naardvark"}) CHECK_FALSE(is_word(word));
}

TEST_CASE("every word of the list passes the sieve, and is found") {
  std::istringstream list{std::string{hearken::embedded::english_words().front().text}};
  const Words words{std::istream_iterator<std::string>{list}, {}};
  REQUIRE(words.size() > 1000);
  CHECK(std::ranges::count_if(words, is_word) == std::ssize(words));
}

TEST_CASE("verbs and adverbs are told by their forms") {
  for (const char* word : {"hook", "take", "drop", "tie", "panic"}) CHECK(has_ing_form(word));
  for (const char* word : {"poor", "lantern", "taek"}) CHECK_FALSE(has_ing_form(word));
  for (const char* word : {"carefully", "gently", "angrily", "frantically"}) CHECK(is_adverb(word));
  for (const char* word : {"jelly", "family", "fly", "butterfly"}) CHECK_FALSE(is_adverb(word));
}

TEST_CASE("plurals lead back to their singulars") {
  const auto [one, many] = GENERATE(table<std::string, std::string>({{"coin", "coins"},
                                                                     {"box", "boxes"},
                                                                     {"ruby", "rubies"},
                                                                     {"key", "keys"},
                                                                     {"knife", "knives"},
                                                                     {"werewolf", "werewolves"},
                                                                     {"mouse", "mice"},
                                                                     {"potato", "potatoes"},
                                                                     {"zorkmid", "zorkmids"}}));
  CHECK_THAT(plurals_of(one), Catch::VectorContains(many));
  CHECK_THAT(singulars_of(many), Catch::VectorContains(one));
  CHECK(plurals_of(many).empty());
}

TEST_CASE("some singulars only look plural") {
  for (const char* word : {"glass", "atlas", "lens", "omen", "cactus"}) CHECK(singulars_of(word).empty());
}

TEST_CASE("possessives and verb forms give up their stems") {
  CHECK(owner_in("keeper's") == "keeper");
  CHECK(owner_in("guards'") == "guards");
  CHECK(owner_in("keepers").empty());
  CHECK(verb_stems_of("hoping") == Words{"hope"});
  CHECK(verb_stems_of("dropping") == Words{"drop"});
  CHECK(verb_stems_of("pushes") == Words{"push"});
  CHECK(verb_stems_of("string").empty());
}

TEST_CASE("spellings cross the Atlantic, and lookalikes do not") {
  CHECK(variants_of("coloured") == Words{"colored"});
  CHECK(variants_of("gray") == Words{"grey"});
  CHECK(variants_of("magnetise") == Words{"magnetize"});
  for (const char* word : {"four", "timbre", "filled", "size", "check"}) CHECK(variants_of(word).empty());
}

TEST_CASE("words have a sound and a frequency") {
  CHECK(sound_key("fiziks") == sound_key("physics"));
  CHECK(sound_key("nite") == sound_key("knight"));
  CHECK(sound_key("lamp") != sound_key("lamb"));
  CHECK(frequency_of("the") == Frequency::constant);
  CHECK(frequency_of("door") == Frequency::everyday);
  CHECK(frequency_of("portcullis") == Frequency::occasional);
}
