#include "spelling/slip_cost.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "english/endings.hpp"
#include "english/sounds.hpp"
#include "spelling/costs.hpp"

namespace hearken::spelling {
namespace {

using english::is_vowel;

constexpr int unreachable = std::numeric_limits<int>::max() / 2;
constexpr std::size_t alphabet = 26;
constexpr std::size_t longest_sound = 3;

/// 0 to 25 for a letter, and 26 for anything else.
constexpr std::size_t slot(char letter) { return letter >= 'a' && letter <= 'z' ? letter - 'a' : alphabet; }

constexpr auto substitutions = [] {
  std::array<std::array<int, alphabet + 1>, alphabet + 1> table{};
  for (auto& row : table) row.fill(cost::wrong_other);
  const auto set = [&](char one, char other, int value) {
    table[slot(one)][slot(other)] = table[slot(other)][slot(one)] = value;
  };
  for (char one = 'a'; one <= 'z'; ++one) {
    for (char other = 'a'; other <= 'z'; ++other) {
      if (is_vowel(one) && is_vowel(other)) set(one, other, cost::wrong_vowel);
    }
  }
  for (const std::string_view pair : english::close_vowels) set(pair[0], pair[1], cost::close_vowel);
  for (const std::string_view pair : english::close_consonants) set(pair[0], pair[1], cost::close_consonant);
  for (const std::string_view pair : english::same_consonants) set(pair[0], pair[1], cost::same_consonant);
  return table;
}();

// Sound-alikes are matched all at once, as bits: rule 2n is pair n, and rule 2n + 1 its reverse.
using Rules = std::uint64_t;
static_assert(english::sound_alikes.size() * 2 <= std::numeric_limits<Rules>::digits);

constexpr std::string_view typed_side(std::size_t rule) {
  return rule % 2 == 0 ? english::sound_alikes[rule / 2].one : english::sound_alikes[rule / 2].other;
}
constexpr std::string_view meant_side(std::size_t rule) { return typed_side(rule ^ 1U); }

/// For each distance back from the end and each letter there, the rules that allow it.
using RuleTable = std::array<std::array<Rules, alphabet + 1>, longest_sound>;

constexpr RuleTable rule_table(std::string_view (*side)(std::size_t)) {
  RuleTable table{};
  for (std::size_t rule = 0; rule < english::sound_alikes.size() * 2; ++rule) {
    const std::string_view letters = side(rule);
    for (std::size_t back = 0; back < longest_sound; ++back) {
      for (std::size_t letter = 0; letter <= alphabet; ++letter) {
        if (back >= letters.size() || slot(letters[letters.size() - 1 - back]) == letter) {
          table[back][letter] |= Rules{1} << rule;
        }
      }
    }
  }
  return table;
}

constexpr RuleTable typed_rules = rule_table(typed_side);
constexpr RuleTable meant_rules = rule_table(meant_side);

Rules rules_ending_at(const RuleTable& table, std::string_view word, std::size_t at) {
  Rules rules = ~Rules{0};
  for (std::size_t back = 0; back < longest_sound; ++back) {
    rules &= table[back][back <= at ? slot(word[at - back]) : alphabet];
  }
  return rules;
}

bool beside_vowel(std::string_view word, std::size_t at) {
  return (at > 0 && is_vowel(word[at - 1])) || (at + 1 < word.size() && is_vowel(word[at + 1]));
}

int missing_cost(std::string_view meant, std::size_t at) {
  const char letter = meant[at];
  if (at == 0) return cost::missing_first;
  if (meant[at - 1] == letter) return cost::missing_double;
  if (letter == 'e' && at + 1 == meant.size()) return cost::missing_final_e;
  if (is_vowel(letter)) return beside_vowel(meant, at) ? cost::missing_paired_vowel : cost::missing_vowel;
  return english::is_weak_consonant(letter) ? cost::missing_weak : cost::missing_other;
}

int extra_cost(std::string_view typed, std::size_t at, const Keyboard& keyboard) {
  const char letter = typed[at];
  const bool last = at + 1 == typed.size();
  if (at > 0 && typed[at - 1] == letter) return cost::extra_double;
  if (letter == 'e' && last) return cost::extra_final_e;
  if (is_vowel(letter)) return cost::extra_vowel;
  const bool brushed = (at > 0 && keyboard.adjacent(letter, typed[at - 1])) ||
                       (!last && keyboard.adjacent(letter, typed[at + 1]));
  return std::min(brushed ? cost::extra_neighbour : cost::extra_other,
                  english::is_weak_consonant(letter) ? cost::extra_weak : cost::extra_other);
}

int wrong_cost(char typed, char meant, const Keyboard& keyboard) {
  if (typed == meant) return 0;
  const int by_sound = substitutions[slot(typed)][slot(meant)];
  return std::min(by_sound, keyboard.adjacent(typed, meant) ? cost::wrong_neighbour : cost::wrong_other);
}

}  // namespace

Keyboard::Keyboard(std::span<const std::string> rows) {
  const auto link = [&](char key, std::string_view row, std::size_t column) {
    if (column >= row.size() || slot(key) == alphabet || slot(row[column]) == alphabet) return;
    neighbours_[slot(key)] |= 1U << slot(row[column]);
    neighbours_[slot(row[column])] |= 1U << slot(key);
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

bool Keyboard::adjacent(char one, char other) const {
  return slot(one) != alphabet && ((neighbours_[slot(one)] >> slot(other)) & 1U) != 0;
}

int slip_cost(std::string_view typed, std::string_view meant, const Keyboard& keyboard, int limit) {
  if (typed == meant) return 0;
  if (std::max(typed.size(), meant.size()) > longest_word) return unreachable;

  // costs[i][j] turns the first j letters meant into the first i typed. Cells are written before they are
  // read.
  std::array<std::array<int, longest_word + 1>, longest_word + 1> costs;
  std::array<int, longest_word> missing;
  std::array<Rules, longest_word> sounds_meant;
  costs[0][0] = 0;
  for (std::size_t j = 0; j < meant.size(); ++j) {
    missing[j] = missing_cost(meant, j);
    sounds_meant[j] = rules_ending_at(meant_rules, meant, j);
    costs[0][j + 1] = costs[0][j] + missing[j];
  }

  // A swap or a sound-alike steps over rows, so the two rows above still bound the result.
  constexpr int cheapest_step_over = std::min(cost::swap, cost::sound_alike);
  int least_above = 0;
  int least_two_above = 0;
  for (std::size_t i = 0; i < typed.size(); ++i) {
    const int extra = extra_cost(typed, i, keyboard);
    const Rules sounds_typed = rules_ending_at(typed_rules, typed, i);
    int left = costs[i + 1][0] = costs[i][0] + extra;
    int least = left;
    for (std::size_t j = 0; j < meant.size(); ++j) {
      int best = std::min(costs[i][j] + wrong_cost(typed[i], meant[j], keyboard), costs[i][j + 1] + extra);
      if (i > 0 && j > 0 && typed[i] == meant[j - 1] && typed[i - 1] == meant[j]) {
        best = std::min(best, costs[i - 1][j - 1] + cost::swap);
      }
      for (Rules rules = sounds_typed & sounds_meant[j]; rules != 0; rules &= rules - 1) {
        const auto rule = static_cast<std::size_t>(std::countr_zero(rules));
        const int before = costs[i + 1 - typed_side(rule).size()][j + 1 - meant_side(rule).size()];
        best = std::min(best, before + cost::sound_alike);
      }
      left = costs[i + 1][j + 1] = std::min(best, left + missing[j]);
      least = std::min(least, left);
    }
    if (least > limit && std::min(least_above, least_two_above) + cheapest_step_over > limit)
      return unreachable;
    least_two_above = least_above;
    least_above = least;
  }
  return costs[typed.size()][meant.size()];
}

}  // namespace hearken::spelling
