#include "rooms.hpp"

#include <charconv>
#include <random>

#include "input.hpp"

namespace hearken {
namespace {

std::minstd_rand dice;

}  // namespace

std::size_t promises::below(std::size_t limit) { return dice() % limit; }

namespace fuzz {

void seed_choices(unsigned seed) {
  dice.seed(seed + 1);
  // The first numbers from a small seed are small too.
  dice.discard(2);
}

std::optional<Heading> Heading::of(std::string_view line) {
  std::vector<unsigned> numbers;
  for (const std::string_view word : split(line, ' ')) {
    const char* const end = std::to_address(word.end());
    if (std::from_chars(std::to_address(word.begin()), end, numbers.emplace_back()).ptr != end) return {};
  }
  if (numbers.size() != 3 || numbers[0] >= rooms || numbers[1] < 1 || numbers[1] > promises) return {};
  return Heading{numbers[0], numbers[1], numbers[2]};
}

std::string Heading::line() const {
  return joined({std::to_string(room), std::to_string(promise), std::to_string(seed)}, ' ');
}

promises::Game& game_in(unsigned room) {
  static std::vector<promises::Game> games = [] {
    seed_choices(0);
    std::vector<promises::Game> all(Heading::rooms);
    for (std::size_t at = 7; at < all.size(); at += 8)
      all[at].session.settings() = all[at].innocent.settings() = Settings::mud();
    return all;
  }();
  return games.at(room);
}

}  // namespace fuzz
}  // namespace hearken
