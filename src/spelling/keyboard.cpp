#include "spelling/keyboard.hpp"

#include <algorithm>

#include "english/endings.hpp"
#include "english/sounds.hpp"
#include "spelling/costs.hpp"

namespace hearken::spelling {
namespace {

constexpr auto wrong_by_sound = [] {
  BySlot<BySlot<std::uint8_t>> table{};
  for (auto& row : table) row.fill(cost::wrong_other);
  const auto set = [&](char one, char other, std::uint8_t value) {
    table[slot(one)][slot(other)] = table[slot(other)][slot(one)] = value;
  };
  for (char one = 'a'; one <= 'z'; ++one) {
    for (char other = 'a'; other <= 'z'; ++other) {
      if (english::is_vowel(one) && english::is_vowel(other)) set(one, other, cost::wrong_vowel);
    }
  }
  for (const std::string_view pair : english::close_vowels) set(pair[0], pair[1], cost::close_vowel);
  for (const std::string_view pair : english::close_consonants) set(pair[0], pair[1], cost::close_consonant);
  for (const std::string_view pair : english::same_consonants) set(pair[0], pair[1], cost::same_consonant);
  return table;
}();

}  // namespace

Keyboard::Keyboard(std::span<const std::string> rows) : wrong_letter_{wrong_by_sound} {
  const auto add_neighbour = [&](std::size_t key, std::size_t neighbour) {
    neighbours_[key] |= 1U << neighbour;
    std::uint8_t& wrong = wrong_letter_[key][neighbour];
    wrong = std::min<std::uint8_t>(wrong, cost::wrong_neighbour);
  };
  const auto link = [&](char key, std::string_view row, std::size_t column) {
    if (column >= row.size() || slot(key) == alphabet || slot(row[column]) == alphabet) return;
    add_neighbour(slot(key), slot(row[column]));
    add_neighbour(slot(row[column]), slot(key));
  };
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      const char key = rows[row][column];
      link(key, rows[row], column + 1);
      if (row == 0) continue;
      link(key, rows[row - 1], column);
      link(key, rows[row - 1], column + 1);
    }
  }
}

}  // namespace hearken::spelling
