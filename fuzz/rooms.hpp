#pragma once

#include <optional>

#include "promises/game.hpp"

namespace hearken::fuzz {

/// Starts the choices of promises::below afresh.
void seed_choices(unsigned seed);

/// A first line of three numbers, such as "17 3 0".
struct Heading {
  static constexpr unsigned rooms = 256;
  static constexpr unsigned promises = 6;

  unsigned room = 0;
  unsigned promise = 1;  ///< By its number in the README.
  unsigned seed = 0;     ///< Of the choices that the check makes.

  static std::optional<Heading> of(std::string_view line);
  std::string line() const;
};

/// One of the generated rooms, which are all made on first use. Every eighth has a MUD's habits.
promises::Game& game_in(unsigned room);

}  // namespace hearken::fuzz
