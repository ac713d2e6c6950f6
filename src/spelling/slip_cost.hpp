#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "spelling/keyboard.hpp"

namespace hearken::spelling {

/// In bytes. A longer word is never taken for a slip.
inline constexpr std::size_t longest_word = 48;

/// One folded word as it was typed, ready to be compared with many. It points into the word.
class Slips {
 public:
  Slips(std::string_view typed, const Keyboard& keyboard);

  /// How unlikely it is that someone who meant this word typed that one. An ordinary slip costs about 100, a
  /// very common one about 50. Past `limit` it may stop early and return any higher number.
  int cost(std::string_view meant, int limit) const;

 private:
  struct Letter {
    BySlot<std::uint8_t> if_for;  ///< Its cost, for each letter that may have been meant.
    int if_extra;
    std::uint64_t sounds;  ///< The sound rules that end here.
  };

  /// Never more than the cost, and far quicker to find.
  int least_cost(std::string_view meant) const;
  int whole_cost(std::string_view meant) const;

  std::string_view typed_;
  BySlot<std::uint64_t> places_{};  ///< A bit for each place where the letter stands.
  std::array<Letter, longest_word> letters_;
  std::array<int, longest_word + 1> all_extra_;  ///< For each prefix, its cost if none of it was meant.
  std::uint64_t all_sounds_ = 0;
  int cheap_extras_ = 0;  ///< How far, in all, extra letters may fall short of an ordinary slip's cost.
};

inline int slip_cost(std::string_view typed, std::string_view meant, const Keyboard& keyboard, int limit) {
  return Slips{typed, keyboard}.cost(meant, limit);
}

}  // namespace hearken::spelling
