#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <string_view>

namespace hearken::spelling {

inline constexpr std::size_t alphabet = 26;

/// 0 to 25 for a letter, and 26 for anything else.
constexpr std::size_t slot(char letter) {
  return std::min<std::size_t>(static_cast<unsigned char>(letter - 'a'), alphabet);
}

template <typename Value>
using BySlot = std::array<Value, alphabet + 1>;

/// Counted in place: for a processor in general, compilers make std::popcount a slow call.
template <std::unsigned_integral Bits>
constexpr int count_bits(Bits bits) {
  constexpr Bits each_byte = ~Bits{0} / 0xffU;
  bits -= (bits >> 1U) & (each_byte * 0x55U);
  bits = (bits & (each_byte * 0x33U)) + ((bits >> 2U) & (each_byte * 0x33U));
  bits = (bits + (bits >> 4U)) & (each_byte * 0x0fU);
  return static_cast<int>((bits * each_byte) >> (8 * sizeof bits - 8));
}

/// Which letters a word has, in any order and number.
class Letters {
 public:
  /// Bytes that are no letters share these.
  static constexpr unsigned kinds = 32;

  Letters() = default;
  constexpr explicit Letters(std::string_view word) {
    for (const char letter : word) bits_ |= 1U << (static_cast<unsigned char>(letter) % kinds);
  }

  /// How many of these the other word lacks.
  constexpr int not_in(Letters other) const { return count_bits(bits_ & ~other.bits_); }
  constexpr bool are_all_in(Letters other) const { return (bits_ & ~other.bits_) == 0; }
  /// How many are in one word only.
  constexpr int unshared(Letters other) const { return count_bits(bits_ ^ other.bits_); }

  /// Visits the number of each.
  template <typename Visit>
  constexpr void each(Visit visit) const {
    for (std::uint32_t left = bits_; left != 0; left &= left - 1)
      visit(static_cast<std::size_t>(std::countr_zero(left)));
  }

  bool operator==(const Letters&) const = default;

 private:
  std::uint32_t bits_ = 0;
};

}  // namespace hearken::spelling
