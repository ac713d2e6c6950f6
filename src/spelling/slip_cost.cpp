#include "spelling/slip_cost.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "english/endings.hpp"
#include "english/sounds.hpp"
#include "spelling/costs.hpp"
#include "spelling/sound_rules.hpp"

namespace hearken::spelling {
namespace {

constexpr int unreachable = std::numeric_limits<int>::max() / 2;

// What least_cost() counts on. Only a cheap extra letter or a sound-alike costs less.
constexpr int ordinary_slip =
    std::min({cost::swap, cost::close_vowel, cost::wrong_vowel, cost::same_consonant, cost::close_consonant,
              cost::wrong_neighbour, cost::wrong_other});
constexpr int cheapest_omission =
    std::min({cost::missing_double, cost::missing_vowel, cost::missing_paired_vowel, cost::missing_final_e,
              cost::missing_weak, cost::missing_other, cost::missing_first});
// No sound-alike changes more than two letters.
constexpr int saved_by_sound = 2 * ordinary_slip - cost::sound_alike;

constexpr auto vowels = [] {
  BySlot<bool> table{};
  for (char letter = 'a'; letter <= 'z'; ++letter) table[slot(letter)] = english::is_vowel(letter);
  return table;
}();

/// For each letter, alone and beside a vowel.
constexpr auto omissions = [] {
  BySlot<std::array<int, 2>> table{};
  table.fill({cost::missing_other, cost::missing_other});
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    if (english::is_weak_consonant(letter)) table[slot(letter)].fill(cost::missing_weak);
    if (english::is_vowel(letter)) table[slot(letter)] = {cost::missing_vowel, cost::missing_paired_vowel};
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
  if (vowels[slot(letter)]) return cost::extra_vowel;
  const bool brushed = (at > 0 && keyboard.adjacent(letter, typed[at - 1])) ||
                       (!last && keyboard.adjacent(letter, typed[at + 1]));
  return std::min(brushed ? cost::extra_neighbour : cost::extra_other,
                  english::is_weak_consonant(letter) ? cost::extra_weak : cost::extra_other);
}

template <typename Use>
void for_each_bit(std::uint64_t bits, Use use) {
  for (; bits != 0; bits &= bits - 1) use(static_cast<std::size_t>(std::countr_zero(bits)));
}

}  // namespace

Slips::Slips(std::string_view typed, const Keyboard& keyboard) : typed_{typed} {
  sound_rules::Finder sounds{sound_rules::typed_sides};
  all_extra_[0] = 0;
  for (std::size_t at = 0; at < std::min(typed.size(), longest_word); ++at) {
    const std::size_t letter = slot(typed[at]);
    places_[letter] |= std::uint64_t{1} << at;
    Letter& each = letters_[at];
    each = {keyboard.costs_of_typing(typed[at]), extra_cost(typed, at, keyboard), sounds.next(letter)};
    if (letter < alphabet) each.if_for[letter] = 0;
    all_extra_[at + 1] = all_extra_[at] + each.if_extra;
    cheap_extras_ += std::max(0, ordinary_slip - each.if_extra);
    all_sounds_ |= each.sounds;
  }
}

int Slips::cost(std::string_view meant, int limit) const {
  if (std::max(typed_.size(), meant.size()) > longest_word) return typed_ == meant ? 0 : unreachable;
  return least_cost(meant) > limit ? unreachable : whole_cost(meant);
}

// Each typed letter outside the longest common subsequence is a slip, and so is each letter that the typed
// word is short by. The subsequence is found a row at a time, in the bits of one number (Hyyrö, 2004).
int Slips::least_cost(std::string_view meant) const {
  std::uint64_t unmatched = ~std::uint64_t{0};
  sound_rules::Finder sounds{sound_rules::meant_sides};
  int sound_alikes = 0;
  for (const char letter : meant) {
    const std::uint64_t matched = unmatched & places_[slot(letter)];
    unmatched = (unmatched + matched) | (unmatched - matched);
    sound_alikes += static_cast<int>((sounds.next(slot(letter)) & all_sounds_) != 0);
  }
  const auto size = static_cast<int>(typed_.size());
  return ordinary_slip * (size - count_bits(~unmatched)) +
         cheapest_omission * std::max(0, static_cast<int>(meant.size()) - size) - cheap_extras_ -
         saved_by_sound * sound_alikes;
}

// At worst every typed letter is extra and every letter meant is missing. The table holds the most that can
// be saved on that, by pairing letters among the first j meant and the first i typed.
int Slips::whole_cost(std::string_view meant) const {
  // Cells are written before they are read.
  std::array<std::array<int, longest_word + 1>, longest_word + 1> saved;
  std::array<int, longest_word + 1> all_missing;
  const std::size_t size = typed_.size();
  std::fill_n(saved[0].begin(), size + 1, 0);
  all_missing[0] = 0;

  sound_rules::Finder sounds{sound_rules::meant_sides};
  std::uint64_t places_before = 0;
  for (std::size_t j = 1; j <= meant.size(); ++j) {
    const std::size_t letter = slot(meant[j - 1]);
    const int if_missing = missing_cost(meant, j - 1);
    all_missing[j] = all_missing[j - 1] + if_missing;
    const auto& above = saved[j - 1];
    auto& row = saved[j];
    int best = row[0] = 0;
    for (std::size_t i = 0; i < size; ++i) {
      const int paired = above[i] + if_missing + letters_[i].if_extra - letters_[i].if_for[letter];
      const int from_above = std::max(paired, above[i + 1]);
      row[i + 1] = best = std::max(best, from_above);
    }

    // The rarer pairings are kept out of that loop. This pairs some typed letters that end at a place with
    // some meant letters that end here.
    const auto pair = [&](std::size_t place, std::size_t typed_size, std::size_t meant_size, int price) {
      const std::size_t i = place + 1;
      const int paired = saved[j - meant_size][i - typed_size] + all_extra_[i] - all_extra_[i - typed_size] +
                         all_missing[j] - all_missing[j - meant_size] - price;
      for (std::size_t after = i; after <= size && row[after] < paired; ++after) row[after] = paired;
    };
    // Digits, marks and other alphabets share a slot, so only their bytes show that they match.
    for_each_bit(letter == alphabet ? places_[letter] : 0, [&](std::size_t at) {
      if (typed_[at] == meant[j - 1]) pair(at, 1, 1, 0);
    });
    for_each_bit((places_[letter] << 1U) & std::exchange(places_before, places_[letter]),
                 [&](std::size_t at) {
                   if (typed_[at] == meant[j - 2] && typed_[at - 1] == meant[j - 1])
                     pair(at, 2, 2, cost::swap);
                 });
    for_each_bit(sounds.next(letter) & all_sounds_, [&](std::size_t rule) {
      const std::string_view typed_side = sound_rules::typed_side(rule);
      for_each_bit(places_[slot(typed_side.back())], [&](std::size_t at) {
        if (((letters_[at].sounds >> rule) & 1U) != 0)
          pair(at, typed_side.size(), sound_rules::meant_side(rule).size(), cost::sound_alike);
      });
    });
  }
  return all_extra_[size] + all_missing[meant.size()] - saved[meant.size()][size];
}

}  // namespace hearken::spelling
