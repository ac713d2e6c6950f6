#include "english/meanings.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "embedded/english_meanings.hpp"
#include "english/sorted_lines.hpp"
#include "english/words.hpp"

// reduce_wordnet.py describes the table.
namespace hearken::english {
namespace {

enum : unsigned { noun_bit = 1, verb_bit = 2, adjective_bit = 4, mostly_adjective_bit = 8 };

constexpr std::size_t sense_digits = 3;
/// A class may be three steps above the thing, as WEAPON is for a cutlass.
constexpr int most_steps_up = 3;

/// OBJECT and ARTIFACT, near the root, are names for everything.
constexpr int least_depth = 5;

unsigned number_in(std::string_view digits) {
  unsigned value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value, 32);
  return value;
}

std::string_view meanings_table() { return embedded::english_meanings().front().text; }

unsigned parent_of(unsigned sense) {
  return number_in(meanings_table().substr(sense * sense_digits, sense_digits));
}

std::string_view entry_for(std::string_view word) {
  static const std::string_view lines = meanings_table().substr(meanings_table().find('\n'));
  const std::string_view line = line_for(lines, word);
  return line.empty() ? line : line.substr(word.size() + 1);
}

int depth_of(unsigned sense) {
  int depth = 0;
  for (; sense != 0; sense = parent_of(sense)) ++depth;
  return depth;
}

std::optional<int> steps_up(unsigned kind, unsigned general, int most) {
  for (int steps = 0; steps <= most && kind != 0; ++steps, kind = parent_of(kind)) {
    if (kind == general)
      return steps == 0 || depth_of(general) > least_depth ? std::optional{steps} : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace

Meanings::Meanings(std::string_view word) {
  std::string_view entry = entry_for(word);
  if (entry.size() <= 1) {
    for (const std::string& singular : singulars_of(word)) {
      if (const std::string_view other = entry_for(singular); other.size() > entry.size()) entry = other;
    }
  }
  if (entry.empty()) return;
  classes_ = number_in(entry.substr(0, 1));
  const std::size_t tab = std::min(entry.find('\t'), entry.size());
  senses_ = entry.substr(1, tab - 1);
  opposites_ = entry.substr(tab);
}

bool Meanings::can_be_noun() const { return (classes_ & noun_bit) != 0; }
bool Meanings::can_be_verb() const { return (classes_ & verb_bit) != 0; }
bool Meanings::can_be_adjective() const { return (classes_ & adjective_bit) != 0; }
bool Meanings::is_mostly_adjective() const { return (classes_ & mostly_adjective_bit) != 0; }

bool Meanings::is_opposite_of(std::string_view word) const {
  for (std::string_view rest = opposites_; !rest.empty();) {
    rest.remove_prefix(1);
    const std::string_view opposite = rest.substr(0, rest.find(' '));
    if (opposite == word) return true;
    rest.remove_prefix(opposite.size());
  }
  return false;
}

std::optional<int> Meanings::distance_to(const Meanings& name) const {
  std::optional<int> nearest;
  for (std::size_t mine = 0; mine < senses_.size(); mine += sense_digits) {
    for (std::size_t its = 0; its < name.senses_.size(); its += sense_digits) {
      const unsigned typed = number_in(senses_.substr(mine, sense_digits));
      const unsigned named = number_in(name.senses_.substr(its, sense_digits));
      std::optional<int> steps = steps_up(named, typed, most_steps_up);
      // LOVESEAT may be said of any sofa.
      if (!steps && its == 0 && parent_of(typed) == named && depth_of(named) > least_depth) steps = 1;
      if (!steps) continue;
      // A rarer sense counts as a step. For the name, one past the second counts double: a key is seldom a
      // fruit.
      const int distance =
          *steps + static_cast<int>((mine + (its > sense_digits ? 2 * its : its)) / sense_digits);
      nearest = std::min(distance, nearest.value_or(distance));
    }
  }
  return nearest;
}

}  // namespace hearken::english
