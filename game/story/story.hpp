#pragma once

#include <cstdint>
#include <random>

#include "world/actions.hpp"

/// The rules of The Last Post, one module for each puzzle.
namespace story {

using world::Act;
using world::Turn;
using world::View;

/// The standard fixes this engine's output but not its distributions, so one seed is one game everywhere.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_{seed} {}
  int below(std::size_t sides) { return static_cast<int>(engine_() % sides); }

 private:
  std::mt19937 engine_;
};

/// Every part is optional.
struct Module {
  world::Rules rules{};
  /// Makes this game's random choices.
  void (*set_up)(Turn& turn, Dice& dice) = nullptr;
  /// Adds what a menu should offer for a thing, beyond the usual.
  void (*choices)(const View& view, const std::string& id, std::vector<Act>& acts) = nullptr;
  /// Adds the values that its hints use.
  void (*hint_fields)(const View& view, View::Arguments& fields) = nullptr;
};

// clang-format off
namespace mail { Module make(); }
namespace crypt { Module make(); }
namespace generator { Module make(); }
namespace computer { Module make(); }
namespace lockbox { Module make(); }
namespace keypad { Module make(); }
namespace village { Module make(); }
// clang-format on

}  // namespace story
