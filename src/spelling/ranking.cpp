#include "spelling/ranking.hpp"

#include <algorithm>
#include <tuple>

#include "english/sounds.hpp"
#include "spelling/costs.hpp"
#include "spelling/edit_count.hpp"
#include "spelling/letters.hpp"

namespace hearken::spelling {
namespace {

/// How a typed word or sound key differs from the one meant.
struct Difference {
  Difference(std::string_view typed, Letters given, std::string_view meant, Letters wanted)
      : lost{wanted.not_in(given)},
        foreign{given.not_in(wanted)},
        is_slight{std::max(lost, foreign) <= 1 && within_one_edit(typed, meant)} {}

  // Letters and sounds in the wrong order are still a sign of the word, so these count only the absent.
  int lost;
  int foreign;
  bool is_slight;
};

int rarity_cost(english::Frequency frequency) {
  if (frequency == english::Frequency::constant) return 0;
  if (frequency == english::Frequency::everyday) return cost::everyday_word;
  return frequency == english::Frequency::familiar ? cost::familiar_word : cost::occasional_word;
}

void add_splits(std::string_view typed, const WordIndex& index, std::vector<Candidate>& candidates) {
  for (std::size_t at = 2; at + 2 <= typed.size(); ++at) {
    const auto first = index.find(typed.substr(0, at));
    const auto second = first ? index.find(typed.substr(at)) : std::nullopt;
    if (!second) continue;
    const bool has_short_part = std::min(first->size(), second->size()) < cost::long_part;
    const int rarity =
        rarity_cost(english::frequency_of(*first)) + rarity_cost(english::frequency_of(*second));
    candidates.push_back({*first, *second, rarity + (has_short_part ? cost::short_split : cost::split)});
  }
}

}  // namespace

int word_cost(const Sounded& typed, const Sounded& meant, const Slips& slips, int limit) {
  const Difference letters{typed.word, typed.letters, meant.word, meant.letters};
  const Difference sounds{typed.sound, typed.sounds, meant.sound, meant.sounds};
  int whole = rarity_cost(meant.frequency);
  whole += cost::lost_letter * letters.lost + cost::foreign_letter * letters.foreign;
  whole += cost::lost_sound * sounds.lost + cost::foreign_sound * sounds.foreign;
  if (!letters.is_slight) whole += cost::several_edits;
  if (!sounds.is_slight) {
    whole += cost::other_sound;
  } else if (typed.sound != meant.sound) {
    whole += cost::near_sound;
  }
  if (typed.word.front() != meant.word.front()) whole += cost::other_first_letter;
  if (typed.sound.front() != meant.sound.front()) whole += cost::other_first_sound;
  whole += cost::per_letter_short * std::max(0, cost::long_word - static_cast<int>(meant.word.size()));
  if (typed.word.size() > meant.word.size()) whole += cost::typed_longer;
  if (whole > limit) return whole;

  const int percent =
      100 - cost::percent_off_per_letter * std::min(static_cast<int>(meant.word.size()), cost::long_word);
  const int slip_limit = (limit - whole + 1) * 100 / percent;
  const int slip = slips.cost(meant.word, slip_limit);
  return slip > slip_limit ? limit + 1 : whole + slip * percent / 100;
}

std::vector<Candidate> ranked_candidates(std::string_view typed, const WordIndex& index,
                                         const Keyboard& keyboard) {
  const std::string sound = english::sound_key(typed);
  const Sounded sounded{typed, sound};
  const std::vector<WordIndex::Id> ids = index.candidates(sounded);
  std::vector<Candidate> candidates;
  candidates.reserve(ids.size());
  const Slips slips{typed, keyboard};
  int limit = no_limit;
  for (const WordIndex::Id id : ids) {
    const Sounded meant = index[id];
    const int cost = word_cost(sounded, meant, slips, limit);
    if (cost > limit) continue;
    candidates.push_back({.word = meant.word, .cost = cost});
    limit = std::min(limit, cost + search::rival_margin);
  }
  add_splits(typed, index, candidates);

  const auto order = [](const Candidate& each) { return std::tie(each.cost, each.word, each.second_word); };
  std::ranges::sort(candidates, {}, order);
  while (!candidates.empty() && candidates.back().cost > candidates.front().cost + search::rival_margin) {
    candidates.pop_back();
  }
  return candidates;
}

}  // namespace hearken::spelling
