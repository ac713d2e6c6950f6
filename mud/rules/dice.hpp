#pragma once

#include <random>

namespace mud {

/// All of the game's luck. A test hands the rules dice of its own.
class Dice {
 public:
  virtual ~Dice() = default;

  /// From 1 to `sides`.
  virtual int roll(int sides) = 0;
  bool chance(int percent) { return roll(100) <= percent; }
};

/// One seed gives the same rolls with any standard library.
class SeededDice final : public Dice {
 public:
  explicit SeededDice(unsigned seed) : engine_{seed} {}

  int roll(int sides) override { return static_cast<int>(engine_() % static_cast<unsigned>(sides)) + 1; }

 private:
  std::mt19937 engine_;
};

}  // namespace mud
