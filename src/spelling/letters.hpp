#pragma once

#include <cstdint>
#include <string_view>

namespace hearken::spelling {

/// Counted in place: for a processor in general, compilers make std::popcount a slow call.
constexpr int count_bits(std::uint64_t bits) {
  bits -= (bits >> 1U) & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
  bits = (bits + (bits >> 4U)) & 0x0f0f0f0f0f0f0f0fU;
  return static_cast<int>((bits * 0x0101010101010101U) >> 56U);
}

/// Which letters a word has, in any order and number.
class Letters {
 public:
  Letters() = default;
  constexpr explicit Letters(std::string_view word) {
    for (const char letter : word) bits_ |= 1U << (static_cast<unsigned char>(letter) % 32U);
  }

  /// How many of these the other word lacks.
  constexpr int not_in(Letters other) const { return count_bits(bits_ & ~other.bits_); }
  /// How many are in one word only.
  constexpr int unshared(Letters other) const { return count_bits(bits_ ^ other.bits_); }

  bool operator==(const Letters&) const = default;

 private:
  std::uint32_t bits_ = 0;
};

}  // namespace hearken::spelling
