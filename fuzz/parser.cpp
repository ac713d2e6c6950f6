#include <array>

#include "checks.hpp"
#include "promises/oracle.hpp"
#include "rooms.hpp"
#include "targets.hpp"

namespace hearken::fuzz {

void fuzz_parser(const Input& input) {
  constexpr std::array<bool (*)(promises::Game&, const std::string&), Heading::promises> checks{
      promises::clean_input_is_left_alone, promises::secrets_keep,
      promises::no_guess_is_harmful,       promises::guesses_are_shown,
      promises::what_it_prints_it_parses,  promises::work_is_bounded};
  const auto heading = Heading::of(input.first);
  if (!heading) return;
  promises::Game& game = game_in(heading->room);
  game.restart();
  seed_choices(heading->seed);
  // Completing a line takes as long as many parses.
  const bool completes = heading->promise == 2 && heading->seed % 8 == 0;
  for (const std::string_view line : input.rest) {
    if (completes) promises::expect_sound_completions(game, std::string{line});
    checks.at(heading->promise - 1)(game, std::string{line});
  }
}

}  // namespace hearken::fuzz
