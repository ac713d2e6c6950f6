#include "spelling/word_index.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "english/sounds.hpp"
#include "spelling/costs.hpp"

namespace hearken::spelling {
namespace {

// Added to the keys of sounds, to tell three uses of one shelf apart.
constexpr Key whole_sound = 0;
constexpr Key partial_sound = 0x6a09e667f3bcc908U;
constexpr Key opening_sound = 0xbb67ae8584caa73bU;

Key opening_key(std::string_view sound) {
  return opening_sound + key_of(sound.substr(0, search::opening_sounds));
}

template <typename Use>
void with_each_spelling_key(std::string_view word, Use use) {
  use(key_of(word));
  with_each_letter_gone(word, use);
}

/// The words met in one search, each once. Whether a word is new or near is beyond any processor to foresee,
/// so nothing here branches on it.
class Meetings {
 public:
  using Id = WordIndex::Id;

  explicit Meetings(std::size_t words) : is_met_(words / 64 + 1) { distances_.reserve(2 * usual_count); }

  /// Marks a word as met, if it is wanted. True if it was not met before.
  bool meet(Id id, bool is_wanted = true) {
    const std::uint64_t bit = static_cast<std::uint64_t>(is_wanted) << (id % 64);
    return (bit & ~std::exchange(is_met_[id / 64], is_met_[id / 64] | bit)) != 0;
  }

  /// Keeps the new words among those that `source(use)` offers to `use(id, is_wanted)`. It may want no more
  /// than a crowded key has.
  template <typename Source>
  void add(std::uint32_t handicap, Source source) {
    if (ids_.size() <= size() + search::crowded_key) ids_.resize(size() + search::crowded_key + usual_count);
    std::size_t count = size();
    source([&](Id id, bool is_wanted) {
      ids_[count] = id;
      count += static_cast<std::size_t>(meet(id, is_wanted));
    });
    distances_.resize(count, handicap);
  }

  std::size_t size() const { return distances_.size(); }

  /// Appends the nearest of those kept, with ties going to the lower id. It is a counting sort, cut short.
  void take_nearest(const Outline& typed, std::span<const Outline> outlines, std::vector<Id>& ids) {
    // A short first pass lets the outlines come from memory together.
    for (std::size_t at = 0; at < size(); ++at) distances_[at] += typed.distance_by_shape(outlines[ids_[at]]);
    std::array<std::uint32_t, 256> places{};
    for (std::size_t at = 0; at < size(); ++at)
      ++places[distances_[at] += typed.distance_by_letters(outlines[ids_[at]])];

    const std::size_t end = ids.size() + std::min(search::others_compared, size());
    auto taken = static_cast<std::uint32_t>(ids.size());
    std::uint32_t last_ties = taken;
    std::uint32_t too_far = 0;
    for (; taken < end; ++too_far) {
      last_ties = taken;
      taken += std::exchange(places[too_far], taken);
    }
    places[too_far] = taken;
    ids.resize(ids.size() + size());
    for (std::size_t at = 0; at < size(); ++at) ids[places[std::min(distances_[at], too_far)]++] = ids_[at];
    std::ranges::sort(std::span{ids}.subspan(last_ties, taken - last_ties));
    ids.resize(end);
  }

 private:
  static constexpr std::size_t usual_count = 128;

  std::vector<std::uint64_t> is_met_;
  std::vector<Id> ids_;  ///< Those kept, and room for more.
  std::vector<std::uint32_t> distances_;
};

}  // namespace

WordIndex::WordIndex(std::vector<std::string> words) {
  if (!std::ranges::is_sorted(words)) std::ranges::sort(words);
  words.erase(std::ranges::unique(words).begin(), words.end());
  outlines_.reserve(words.size());
  starts_.reserve(words.size() + 1);
  starts_.push_back(0);
  std::size_t letters = 0;
  for (const std::string& each : words) {
    outlines_.emplace_back(each, english::frequency_of(each));
    text_.append(each).append(english::sound_key(each));
    starts_.push_back(static_cast<std::uint32_t>(text_.size()));
    letters += each.size();
  }
  text_.shrink_to_fit();
  words.clear();
  words.shrink_to_fit();

  by_spelling_ = Shelf{size(), letters, [&](Id id, auto use) { with_each_spelling_key(word(id), use); }};
  by_sound_ = Shelf{size(), text_.size() - letters, [&](Id id, auto use) {
                      use(whole_sound + key_of(sound(id)));
                      with_each_letter_gone(sound(id), [&](Key key) { use(partial_sound + key); });
                      if (sound(id).size() > search::opening_sounds) use(opening_key(sound(id)));
                    }};
  // A sound that so many words share says too little about any of them. The alphabet bounds how many can
  // share a spelling key.
  by_sound_.drop_keys_past(search::crowded_key);
}

std::optional<std::string_view> WordIndex::find(std::string_view wanted) const {
  std::optional<std::string_view> found;
  if (wanted.size() > longest_word) return found;
  by_spelling_.visit(key_of(wanted), [&](Id id, bool is_filed) {
    if (is_filed && word(id) == wanted) found = word(id);
  });
  return found;
}

std::vector<WordIndex::Id> WordIndex::candidates(const Sounded& typed) const {
  Meetings others{size()};
  std::vector<Id> found;
  found.reserve(search::crowded_key);
  with_each_spelling_key(typed.word, [&](Key key) {
    by_spelling_.visit(key, [&](Id id, bool is_filed) {
      if (is_filed && others.meet(id)) found.push_back(id);
    });
  });

  std::uint32_t handicap = 0;
  const auto consider_all = [&](Key key) {
    others.add(handicap, [&](auto use) { by_sound_.visit(key, use); });
  };
  consider_all(whole_sound + key_of(typed.sound));
  handicap = search::outline_sound_step;
  consider_all(partial_sound + key_of(typed.sound));
  with_each_letter_gone(typed.sound, [&](Key key) { consider_all(whole_sound + key); });
  handicap += search::outline_sound_step / 2;
  with_each_letter_gone(typed.sound, [&](Key key) { consider_all(partial_sound + key); });
  consider_all(opening_key(typed.sound));

  // However wild the spelling, its first letters are likely to be right.
  if (others.size() < search::crowded_key / 2) {
    const auto ids = std::views::iota(Id{0}, size());
    const auto place = static_cast<Id>(
        std::ranges::partition_point(ids, [&](Id id) { return word(id) < typed.word; }) - ids.begin());
    const Id end = std::min(size(), place + search::alphabetical_reach);
    static_assert(search::alphabetical_reach <= search::crowded_key / 2);
    others.add(handicap, [&](auto use) {
      for (Id id = place - std::min(place, search::alphabetical_reach); id < end; ++id) use(id, true);
    });
  }

  others.take_nearest({typed.word, typed.frequency}, outlines_, found);
  return found;
}

}  // namespace hearken::spelling
