#include "spelling/slip_cost.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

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
constexpr std::size_t slot(char letter) {
  return std::min<std::size_t>(static_cast<unsigned char>(letter - 'a'), alphabet);
}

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

/// Follows a word a letter at a time, and gives the rules whose letters end at each.
class RuleFinder {
 public:
  explicit RuleFinder(const RuleTable& table) : table_{table} {}

  Rules next(std::size_t letter) {
    const Rules rules = table_[0][letter] & table_[1][last_] & table_[2][last_but_one_];
    last_but_one_ = std::exchange(last_, letter);
    return rules;
  }

 private:
  const RuleTable& table_;
  std::size_t last_ = alphabet;
  std::size_t last_but_one_ = alphabet;
};

constexpr auto vowels = [] {
  std::array<bool, alphabet + 1> table{};
  for (char letter = 'a'; letter <= 'z'; ++letter) table[slot(letter)] = is_vowel(letter);
  return table;
}();

/// For each letter, alone and beside a vowel.
constexpr auto omissions = [] {
  std::array<std::array<int, 2>, alphabet + 1> table{};
  table.fill({cost::missing_other, cost::missing_other});
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    if (english::is_weak_consonant(letter)) table[slot(letter)].fill(cost::missing_weak);
    if (is_vowel(letter)) table[slot(letter)] = {cost::missing_vowel, cost::missing_paired_vowel};
  }
  return table;
}();

int missing_cost(std::string_view meant, std::size_t at) {
  if (at == 0) return cost::missing_first;
  const char letter = meant[at];
  const bool last = at + 1 == meant.size();
  if (meant[at - 1] == letter) return cost::missing_double;
  if (last && letter == 'e') return cost::missing_final_e;
  const int vowels_beside = vowels[slot(meant[at - 1])] + vowels[last ? alphabet : slot(meant[at + 1])];
  return omissions[slot(letter)][vowels_beside > 0 ? 1 : 0];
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

constexpr unsigned pair_of(char first, char second) {
  return static_cast<unsigned char>(first) * 256U + static_cast<unsigned char>(second);
}

/// How many typed and meant letters each rule takes.
constexpr auto rule_sizes = [] {
  std::array<std::pair<std::uint8_t, std::uint8_t>, english::sound_alikes.size() * 2> sizes{};
  for (std::size_t rule = 0; rule < sizes.size(); ++rule)
    sizes[rule] = {typed_side(rule).size(), meant_side(rule).size()};
  return sizes;
}();

struct MeantLetter {
  char letter;
  std::uint8_t slot;
  int if_missing;
  unsigned pair;  ///< The letter before, and this one.
  Rules sounds;
};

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
  for (std::size_t typed = 0; typed <= alphabet; ++typed) {
    for (std::size_t meant = 0; meant <= alphabet; ++meant) {
      const bool is_beside = typed < alphabet && ((neighbours_[typed] >> meant) & 1U) != 0;
      wrong_letter_[typed][meant] = static_cast<std::uint8_t>(
          std::min(substitutions[typed][meant], is_beside ? cost::wrong_neighbour : cost::wrong_other));
    }
  }
}

bool Keyboard::adjacent(char one, char other) const {
  return slot(one) != alphabet && ((neighbours_[slot(one)] >> slot(other)) & 1U) != 0;
}

Slips::Slips(std::string_view typed, const Keyboard& keyboard) : typed_{typed}, keyboard_{keyboard} {
  RuleFinder sounds{typed_rules};
  for (std::size_t i = 0; i < std::min(typed.size(), longest_word); ++i) {
    // At the start of each word is a pair that no other can equal.
    const unsigned swapped = i == 0 ? 1U << 16U : pair_of(typed[i], typed[i - 1]);
    letters_[i] = {extra_cost(typed, i, keyboard), swapped, sounds.next(slot(typed[i]))};
  }
}

int Slips::cost(std::string_view meant, int limit) const {
  if (std::max(typed_.size(), meant.size()) > longest_word) return typed_ == meant ? 0 : unreachable;

  // costs[i][j] turns the first j letters meant into the first i typed. Cells are written before they are
  // read.
  std::array<std::array<int, longest_word + 1>, longest_word + 1> costs;
  std::array<MeantLetter, longest_word> wanted;
  RuleFinder sounds{meant_rules};
  costs[0][0] = 0;
  for (std::size_t j = 0; j < meant.size(); ++j) {
    const auto place = static_cast<std::uint8_t>(slot(meant[j]));
    const unsigned pair = j == 0 ? 1U << 17U : pair_of(meant[j - 1], meant[j]);
    wanted[j] = {meant[j], place, missing_cost(meant, j), pair, sounds.next(place)};
    costs[0][j + 1] = costs[0][j] + wanted[j].if_missing;
  }

  // A swap or a sound-alike steps over rows, so the two rows above still bound the result.
  constexpr int cheapest_step_over = std::min(cost::swap, cost::sound_alike);
  int least_above = 0;
  int least_two_above = 0;
  for (std::size_t i = 0; i < typed_.size(); ++i) {
    const char letter = typed_[i];
    const auto [extra, swapped, typed_sounds] = letters_[i];
    const auto& wrong_letter = keyboard_.wrong_letter_[slot(letter)];
    int diagonal = costs[i][0];
    int left = costs[i + 1][0] = diagonal + extra;
    int least = left;
    for (std::size_t j = 0; j < meant.size(); ++j) {
      const int above = costs[i][j + 1];
      // Multiplied rather than branched on, since no processor can foresee it.
      const int wrong = wrong_letter[wanted[j].slot] * static_cast<int>(letter != wanted[j].letter);
      int best = std::min(std::exchange(diagonal, above) + wrong, above + extra);
      if (swapped == wanted[j].pair) [[unlikely]]
        best = std::min(best, costs[i - 1][j - 1] + cost::swap);
      for (Rules rules = typed_sounds & wanted[j].sounds; rules != 0; rules &= rules - 1) [[unlikely]] {
        const auto [typed_size, meant_size] = rule_sizes[static_cast<std::size_t>(std::countr_zero(rules))];
        best = std::min(best, costs[i + 1 - typed_size][j + 1 - meant_size] + cost::sound_alike);
      }
      left = costs[i + 1][j + 1] = std::min(best, left + wanted[j].if_missing);
      least = std::min(least, left);
    }
    if (least > limit && std::min(least_above, least_two_above) + cheapest_step_over > limit)
      return unreachable;
    least_two_above = least_above;
    least_above = least;
  }
  return costs[typed_.size()][meant.size()];
}

}  // namespace hearken::spelling
