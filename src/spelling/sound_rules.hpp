#pragma once

#include <cstdint>
#include <limits>
#include <string_view>
#include <utility>

#include "english/sounds.hpp"
#include "spelling/letters.hpp"

// Sound-alikes are matched all at once, as bits: rule 2n is pair n, and rule 2n + 1 its reverse.
namespace hearken::spelling::sound_rules {

using Set = std::uint64_t;
inline constexpr std::size_t count = english::sound_alikes.size() * 2;
inline constexpr std::size_t longest_side = 3;
static_assert(count <= std::numeric_limits<Set>::digits);

constexpr std::string_view typed_side(std::size_t rule) {
  return rule % 2 == 0 ? english::sound_alikes[rule / 2].one : english::sound_alikes[rule / 2].other;
}
constexpr std::string_view meant_side(std::size_t rule) { return typed_side(rule ^ 1U); }

/// For each distance back from the end and each letter there, the rules that allow it.
using Table = std::array<BySlot<Set>, longest_side>;

constexpr Table table_of(std::string_view (*side)(std::size_t)) {
  Table table{};
  for (std::size_t rule = 0; rule < count; ++rule) {
    const std::string_view letters = side(rule);
    for (std::size_t back = 0; back < longest_side; ++back) {
      for (std::size_t letter = 0; letter <= alphabet; ++letter) {
        if (back >= letters.size() || slot(letters[letters.size() - 1 - back]) == letter) {
          table[back][letter] |= Set{1} << rule;
        }
      }
    }
  }
  return table;
}

inline constexpr Table typed_sides = table_of(typed_side);
inline constexpr Table meant_sides = table_of(meant_side);

/// Follows a word a slot at a time, and gives the rules whose letters end at each.
class Finder {
 public:
  explicit Finder(const Table& table) : table_{table} {}

  Set next(std::size_t letter) {
    const Set rules = table_[0][letter] & table_[1][last_] & table_[2][last_but_one_];
    last_but_one_ = std::exchange(last_, letter);
    return rules;
  }

 private:
  const Table& table_;
  std::size_t last_ = alphabet;
  std::size_t last_but_one_ = alphabet;
};

}  // namespace hearken::spelling::sound_rules
