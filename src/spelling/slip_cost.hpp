#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace hearken::spelling {

/// In bytes. A longer word is never taken for a slip.
inline constexpr std::size_t longest_word = 48;

/// Which letters lie next to which.
class Keyboard {
 public:
  Keyboard() = default;
  /// Rows of keys from the top, each set about half a key to the right of the one above.
  explicit Keyboard(std::span<const std::string> rows);

  bool adjacent(char one, char other) const;

 private:
  std::array<std::uint32_t, 26> neighbours_{};
};

/// How unlikely it is that someone who meant one folded word typed the other. An ordinary slip costs
/// about 100, a very common one about 50. Past `limit` it may stop early and return any higher number.
int slip_cost(std::string_view typed, std::string_view meant, const Keyboard& keyboard, int limit);

}  // namespace hearken::spelling
