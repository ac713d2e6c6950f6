#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "spelling/letters.hpp"

namespace hearken::spelling {

/// Which letters lie next to which.
class Keyboard {
 public:
  /// Rows of keys from the top, each set about half a key to the right of the one above.
  explicit Keyboard(std::span<const std::string> rows);

  bool adjacent(char one, char other) const {
    return slot(one) != alphabet && ((neighbours_[slot(one)] >> slot(other)) & 1U) != 0;
  }

  /// By slot, the cost of typing this letter for each other one, whether they are near in sound or in place.
  const BySlot<std::uint8_t>& costs_of_typing(char letter) const { return wrong_letter_[slot(letter)]; }

 private:
  std::array<std::uint32_t, alphabet> neighbours_{};
  BySlot<BySlot<std::uint8_t>> wrong_letter_{};
};

}  // namespace hearken::spelling
