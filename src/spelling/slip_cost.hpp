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
  /// Rows of keys from the top, each set about half a key to the right of the one above.
  explicit Keyboard(std::span<const std::string> rows);

  bool adjacent(char one, char other) const;

 private:
  friend class Slips;
  static constexpr std::size_t letters_and_other = 27;

  std::array<std::uint32_t, 26> neighbours_{};
  /// The cost of typing one letter for another, by sound or by key.
  std::array<std::array<std::uint8_t, letters_and_other>, letters_and_other> wrong_letter_{};
};

/// One folded word as it was typed, ready to be compared with many. It points into the word and the keyboard.
class Slips {
 public:
  Slips(std::string_view typed, const Keyboard& keyboard);

  /// How unlikely it is that someone who meant this word typed that one. An ordinary slip costs about 100, a
  /// very common one about 50. Past `limit` it may stop early and return any higher number.
  int cost(std::string_view meant, int limit) const;

 private:
  struct Letter {
    int if_extra;
    unsigned swapped;      ///< This letter and the one before, the other way round.
    std::uint64_t sounds;  ///< The sound-alikes that end here.
  };

  std::string_view typed_;
  const Keyboard& keyboard_;
  std::array<Letter, longest_word> letters_;
};

inline int slip_cost(std::string_view typed, std::string_view meant, const Keyboard& keyboard, int limit) {
  return Slips{typed, keyboard}.cost(meant, limit);
}

}  // namespace hearken::spelling
