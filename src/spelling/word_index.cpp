#include "spelling/word_index.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <ranges>

#include "english/sounds.hpp"
#include "spelling/costs.hpp"

namespace hearken::spelling {
namespace {

enum class Shelf : std::uint8_t { spelling = 1, whole_sound, partial_sound, opening_sound };

constexpr std::size_t nothing = std::string_view::npos;
constexpr std::size_t every_word = std::numeric_limits<std::size_t>::max();
constexpr std::uint32_t id_mask = WordIndex::most_words - 1;
constexpr std::size_t keys_per_bucket = 4;

// FNV-1a, of the text less one letter. The last step mixes the high bits into the low, which choose the
// bucket.
std::uint64_t key_of(Shelf shelf, std::string_view text, std::size_t skipped = nothing) {
  std::uint64_t hash = static_cast<std::uint64_t>(shelf) * 0x9e3779b97f4a7c15U;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at != skipped) hash = (hash ^ static_cast<unsigned char>(text[at])) * 0x100000001b3U;
  }
  hash *= 0x9e3779b97f4a7c15U;
  return hash ^ (hash >> 32U);
}

std::uint32_t check_bits(std::uint64_t key) { return static_cast<std::uint32_t>(key >> 32U) & ~id_mask; }

template <typename Use>
void with_each_letter_gone(Shelf shelf, std::string_view text, Use use) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at == 0 || text[at] != text[at - 1]) use(key_of(shelf, text, at));
  }
}

std::uint64_t opening_key(std::string_view sound) {
  return key_of(Shelf::opening_sound, sound.substr(0, search::opening_sounds));
}

template <typename Use>
void with_each_key(Sounded entry, Use use) {
  use(key_of(Shelf::spelling, entry.word));
  with_each_letter_gone(Shelf::spelling, entry.word, use);
  use(key_of(Shelf::whole_sound, entry.sound));
  with_each_letter_gone(Shelf::partial_sound, entry.sound, use);
  if (entry.sound.size() > search::opening_sounds) use(opening_key(entry.sound));
}

/// The ids met in one search, in a table small enough to clear each time.
class Seen {
 public:
  /// False if it is there already. Once the table is half full, ids are no longer remembered.
  bool insert(WordIndex::Id id) {
    std::size_t at = (id * std::size_t{40503}) % slots_.size();
    for (; slots_[at] != 0; at = (at + 1) % slots_.size()) {
      if (slots_[at] == id + 1) return false;
    }
    if (++count_ <= slots_.size() / 2) slots_[at] = id + 1;
    return true;
  }

 private:
  std::array<WordIndex::Id, 2048> slots_{};
  std::size_t count_ = 0;
};

}  // namespace

WordIndex::Outline::Outline(std::string_view word)
    : letters{word}, size{static_cast<std::uint8_t>(word.size())}, first{word.front()} {
  unsigned before = 0;
  for (const char letter : word) {
    const unsigned code = static_cast<unsigned char>(letter) % 32U;
    pairs |= std::uint64_t{1} << ((before * 11U + code) % 64U);
    before = code;
  }
}

int WordIndex::Outline::distance(const Outline& other) const {
  return 2 * letters.unshared(other.letters) + count_bits(pairs ^ other.pairs) + std::abs(size - other.size) +
         (first == other.first ? 0 : search::outline_first_letter) +
         (other.frequency == english::Frequency::occasional ? search::outline_occasional : 0);
}

WordIndex::WordIndex(std::vector<std::string> words) {
  std::ranges::sort(words);
  words.erase(std::ranges::unique(words).begin(), words.end());
  outlines_.reserve(words.size());
  starts_.reserve(words.size() + 1);
  starts_.push_back(0);
  for (const std::string& word : words) {
    outlines_.emplace_back(word).frequency = english::frequency_of(word);
    text_.append(word).append(english::sound_key(word));
    starts_.push_back(static_cast<std::uint32_t>(text_.size()));
  }
  text_.shrink_to_fit();
  words.clear();
  words.shrink_to_fit();

  // A counting sort: there is about one key for each byte of the text.
  const std::size_t buckets = std::bit_ceil(text_.size() / keys_per_bucket + 1);
  bucket_starts_.resize(buckets + 1);
  for (Id id = 0; id < outlines_.size(); ++id) {
    with_each_key((*this)[id], [&](std::uint64_t key) { ++bucket_starts_[key & (buckets - 1)]; });
  }
  std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
  filed_.resize(bucket_starts_.back());
  for (Id id = 0; id < outlines_.size(); ++id) {
    with_each_key((*this)[id], [&](std::uint64_t key) {
      filed_[--bucket_starts_[key & (buckets - 1)]] = check_bits(key) | id;
    });
  }
}

Sounded WordIndex::operator[](Id id) const {
  const std::string_view both{text_.data() + starts_[id], starts_[id + 1] - starts_[id]};
  return {both.substr(0, outlines_[id].size), both.substr(outlines_[id].size), outlines_[id].frequency};
}

// A key that more than `most` words share says too little about any of them, and is passed over.
template <typename Visit>
void WordIndex::visit_filed(std::uint64_t key, std::size_t most, Visit visit) const {
  const std::size_t bucket = key & (bucket_starts_.size() - 2);
  if (bucket_starts_[bucket + 1] - bucket_starts_[bucket] > most) return;
  for (std::size_t at = bucket_starts_[bucket]; at < bucket_starts_[bucket + 1]; ++at) {
    if ((filed_[at] & ~id_mask) == check_bits(key)) visit(filed_[at] & id_mask);
  }
}

std::optional<std::string_view> WordIndex::find(std::string_view word) const {
  std::optional<std::string_view> found;
  visit_filed(key_of(Shelf::spelling, word), every_word, [&](Id id) {
    if ((*this)[id].word == word) found = (*this)[id].word;
  });
  return found;
}

std::vector<WordIndex::Id> WordIndex::candidates(Sounded typed) const {
  Seen seen;
  std::vector<Id> found;
  found.reserve(4 * search::others_compared);
  // The alphabet bounds how many words can share one of these keys.
  const auto by_spelling = [&](std::uint64_t key) {
    visit_filed(key, every_word, [&](Id id) {
      if (seen.insert(id)) found.push_back(id);
    });
  };
  by_spelling(key_of(Shelf::spelling, typed.word));
  with_each_letter_gone(Shelf::spelling, typed.word, by_spelling);

  // Each is an id under a rough distance, so that the nearest sort first.
  std::vector<std::uint32_t> others;
  others.reserve(search::crowded_key);
  const Outline outline{typed.word};
  int handicap = 0;
  const auto consider = [&](Id id) {
    if (!seen.insert(id)) return;
    others.push_back(static_cast<std::uint32_t>(outline.distance(outlines_[id]) + handicap) * (id_mask + 1) +
                     id);
  };
  const auto by_sound = [&](std::uint64_t key) { visit_filed(key, search::crowded_key, consider); };
  by_sound(key_of(Shelf::whole_sound, typed.sound));
  handicap = search::outline_sound_step;
  by_sound(key_of(Shelf::partial_sound, typed.sound));
  with_each_letter_gone(Shelf::whole_sound, typed.sound, by_sound);
  handicap += search::outline_sound_step / 2;
  with_each_letter_gone(Shelf::partial_sound, typed.sound, by_sound);
  by_sound(opening_key(typed.sound));

  // However wild the spelling, its first letters are likely to be right.
  if (others.size() < search::crowded_key / 2) {
    const auto count = static_cast<Id>(outlines_.size());
    const auto ids = std::views::iota(Id{0}, count);
    const auto place = static_cast<Id>(
        std::ranges::partition_point(ids, [&](Id id) { return (*this)[id].word < typed.word; }) -
        ids.begin());
    const Id end = std::min(count, place + search::alphabetical_reach);
    for (Id id = place - std::min(place, search::alphabetical_reach); id < end; ++id) consider(id);
  }

  const auto kept = std::min(others.size(), search::others_compared);
  std::ranges::partial_sort(others, others.begin() + static_cast<std::ptrdiff_t>(kept));
  for (std::size_t at = 0; at < kept; ++at) found.push_back(others[at] & id_mask);
  return found;
}

}  // namespace hearken::spelling
