#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "english/frequency.hpp"
#include "spelling/costs.hpp"
#include "spelling/letters.hpp"

namespace hearken::spelling {

/// A word's letters and pairs of letters, as bits: enough to guess at likeness without reading the word.
struct Outline {
  Outline(std::string_view word, english::Frequency how_often)
      : letters{word},
        size{static_cast<std::uint8_t>(word.size())},
        first{word.front()},
        frequency{how_often} {
    unsigned before = 0;
    for (const char letter : word) {
      const unsigned code = static_cast<unsigned char>(letter) % 32U;
      pairs |= std::uint64_t{1} << ((before * 11U + code) % 64U);
      before = code;
    }
  }

  /// The two add up to a rough distance, of less than 200.
  int distance_by_shape(const Outline& meant) const {
    return std::abs(size - meant.size) + (first == meant.first ? 0 : search::outline_first_letter) +
           (meant.frequency == english::Frequency::occasional ? search::outline_occasional : 0);
  }
  int distance_by_letters(const Outline& meant) const {
    return 2 * letters.unshared(meant.letters) + count_bits(pairs ^ meant.pairs);
  }

  std::uint64_t pairs = 0;
  Letters letters;
  std::uint8_t size;
  char first;
  english::Frequency frequency;
};

}  // namespace hearken::spelling
