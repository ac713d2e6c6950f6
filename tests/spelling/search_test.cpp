#include <rapidcheck.h>

#include <algorithm>
#include <catch2/catch.hpp>
#include <set>

#include "hearken/speller.hpp"
#include "plain.hpp"
#include "spelling/edit_count.hpp"
#include "spelling/ranking.hpp"

using namespace hearken;
using namespace hearken::spelling;

namespace {

const Keyboard& qwerty() {
  static const Keyboard keyboard{SpellerOptions{}.keyboard};
  return keyboard;
}

// Few letters, so that words are often close and sound-alikes often apply.
std::string any_word() {
  return *rc::gen::container<std::string>(*rc::gen::inRange(1, 7),
                                          rc::gen::elementOf(std::string{"aeichkst"}));
}

std::vector<std::string> any_words() {
  std::vector<std::string> words(200);
  std::ranges::generate(words, any_word);
  return words;
}

/// A word as typed and as meant, with up to six slips of every kind.
std::pair<std::string, std::string> any_slips() {
  const auto few = [] {
    return *rc::gen::container<std::string>(*rc::gen::inRange(0, 3),
                                            rc::gen::elementOf(std::string{"aehlpo2-\xd0"}));
  };
  std::string typed;
  std::string meant;
  for (int count = *rc::gen::inRange(1, 7); count > 0; --count) {
    const english::SoundAlike sound = *rc::gen::elementOf(english::sound_alikes);
    const std::string letters = few();
    auto [one, other] = *rc::gen::element<std::pair<std::string, std::string>>(
        std::pair{letters, letters}, std::pair{letters, few()},
        std::pair{letters, std::string{letters.rbegin(), letters.rend()}},
        std::pair{std::string{sound.one}, std::string{sound.other}});
    if (*rc::gen::arbitrary<bool>()) one.swap(other);
    typed += one;
    meant += other;
  }
  return {typed, meant};
}

void check_cost(const std::string& typed, const std::string& meant) {
  const int cost = plain::slip_cost(typed, meant, qwerty());
  RC_ASSERT(slip_cost(typed, meant, qwerty(), no_limit) == cost);
  RC_ASSERT(slip_cost(typed, meant, qwerty(), cost) == cost);
  RC_ASSERT(slip_cost(typed, meant, qwerty(), cost - 1) >= cost);
}

}  // namespace

TEST_CASE("slips cost what the plain table says, and a limit hides no cost within it") {
  const auto agrees = [] {
    for (int round = 0; round < 10; ++round) std::apply(check_cost, any_slips());
    check_cost(any_word(), any_word());
  };
  CHECK(rc::check(agrees));
}

TEST_CASE("no sound-alike is cut off early") {
  for (const auto& [one, other] : english::sound_alikes) {
    CHECK(slip_cost(one, other, qwerty(), cost::sound_alike) <= cost::sound_alike);
    CHECK(slip_cost(other, one, qwerty(), cost::sound_alike) <= cost::sound_alike);
  }
}

TEST_CASE("one edit is cheap") {
  CHECK(rc::check([] {
    const std::string start = any_word();
    const std::string end = any_word();
    RC_ASSERT(slip_cost(start + "x" + end, start + end, qwerty(), no_limit) <= 130);
    RC_ASSERT(slip_cost(start + "x", start + "p", qwerty(), no_limit) <= 130);
  }));
}

TEST_CASE("edits are counted as the plain table counts them") {
  CHECK(rc::check([] {
    const std::string from = any_word() + any_word();
    const std::string to = any_word() + any_word();
    RC_ASSERT(edit_count(from, to) == plain::edit_count(from, to));
  }));
}

TEST_CASE("the index finds what a plain scan finds within one edit") {
  CHECK(rc::check([] {
    const std::vector<std::string> words = any_words();
    const WordIndex index{words};
    const std::string typed = any_word();
    const std::string sound = english::sound_key(typed);
    std::vector<std::string> found;
    for (const WordIndex::Id id : index.candidates({typed, sound})) found.emplace_back(index[id].word);
    RC_ASSERT(std::set(found.begin(), found.end()).size() == found.size());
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

TEST_CASE("a shelf gives each key its own ids, and forgets a crowded one") {
  // Key N has N ids.
  constexpr Shelf::Id count = 40;
  const auto key = [](Shelf::Id number) { return key_of(std::to_string(number)); };
  // Room for so few keys makes them share buckets.
  Shelf shelf{count, 3, [&](Shelf::Id id, auto use) {
                for (Shelf::Id number = id + 1; number <= count; ++number) use(key(number));
              }};
  shelf.drop_keys_past(25);
  for (Shelf::Id number = 1; number <= count; ++number) {
    std::vector<Shelf::Id> found;
    shelf.visit(key(number), [&](Shelf::Id id, bool is_filed) {
      if (is_filed) found.push_back(id);
    });
    std::ranges::sort(found);
    std::vector<Shelf::Id> filed(number <= 25 ? number : 0);
    std::iota(filed.begin(), filed.end(), 0);
    CHECK(found == filed);
  }
}
