#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "english/endings.hpp"
#include "english/sounds.hpp"
#include "spelling/costs.hpp"
#include "spelling/keyboard.hpp"

/// The textbook tables, which the quick versions must agree with.
namespace plain {

namespace english = hearken::english;
namespace cost = hearken::spelling::cost;
using hearken::spelling::Keyboard;

inline int edit_count(const std::string& from, const std::string& to) {
  std::vector table(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      std::size_t& cell = table[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      cell = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                       table[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
        cell = std::min(cell, table[i - 2][j - 2] + 1);
    }
  }
  return static_cast<int>(table.back().back());
}

inline int missing_cost(const std::string& meant, std::size_t at) {
  if (at == 0) return cost::missing_first;
  if (meant[at] == meant[at - 1]) return cost::missing_double;
  if (meant.substr(at) == "e") return cost::missing_final_e;
  if (english::is_weak_consonant(meant[at])) return cost::missing_weak;
  if (!english::is_vowel(meant[at])) return cost::missing_other;
  const bool is_paired = english::is_vowel(meant[at - 1]) || english::is_vowel(meant[at + 1]);
  return is_paired ? cost::missing_paired_vowel : cost::missing_vowel;
}

inline int extra_cost(const std::string& typed, std::size_t at, const Keyboard& keyboard) {
  if (at > 0 && typed[at] == typed[at - 1]) return cost::extra_double;
  if (typed.substr(at) == "e") return cost::extra_final_e;
  if (english::is_vowel(typed[at])) return cost::extra_vowel;
  if ((at > 0 && keyboard.adjacent(typed[at], typed[at - 1])) || keyboard.adjacent(typed[at], typed[at + 1]))
    return cost::extra_neighbour;
  return english::is_weak_consonant(typed[at]) ? cost::extra_weak : cost::extra_other;
}

inline int wrong_cost(char typed, char meant, const Keyboard& keyboard) {
  return typed == meant ? 0 : keyboard.costs_of_typing(typed)[hearken::spelling::slot(meant)];
}

inline int slip_cost(const std::string& typed, const std::string& meant, const Keyboard& keyboard) {
  std::vector table(typed.size() + 1, std::vector<int>(meant.size() + 1));
  for (std::size_t i = 0; i <= typed.size(); ++i) {
    for (std::size_t j = i == 0 ? 1 : 0; j <= meant.size(); ++j) {
      const std::string_view given{typed.data(), i};
      const std::string_view wanted{meant.data(), j};
      std::vector<int> ways;
      const auto step = [&](std::string_view from, std::string_view to, int price) {
        if (given.ends_with(from) && wanted.ends_with(to))
          ways.push_back(table[i - from.size()][j - to.size()] + price);
      };
      if (i > 0) ways.push_back(table[i - 1][j] + extra_cost(typed, i - 1, keyboard));
      if (j > 0) ways.push_back(table[i][j - 1] + missing_cost(meant, j - 1));
      if (i > 0 && j > 0)
        ways.push_back(table[i - 1][j - 1] + wrong_cost(given.back(), wanted.back(), keyboard));
      if (i > 1) step(given.substr(i - 2), std::string{typed[i - 1], typed[i - 2]}, cost::swap);
      for (const auto& [one, other] : english::sound_alikes) {
        step(one, other, cost::sound_alike);
        step(other, one, cost::sound_alike);
      }
      table[i][j] = std::ranges::min(ways);
    }
  }
  return table.back().back();
}

}  // namespace plain
