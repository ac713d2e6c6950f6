#include "spelling/edit_count.hpp"

#include <algorithm>

namespace hearken::spelling {
namespace {

constexpr std::size_t widest = 64;

}  // namespace

EditCounter::EditCounter(std::string_view from) : size_{from.size()} {
  for (std::size_t at = 0; at < std::min(size_, widest); ++at)
    places_[static_cast<unsigned char>(from[at])] |= std::uint64_t{1} << at;
}

// Hyyrö's method: a column of the usual table is held as the bits where it rises and where it falls.
int EditCounter::to(std::string_view word) const {
  if (size_ == 0) return static_cast<int>(word.size());
  const std::size_t last = std::min(size_, widest) - 1;
  std::uint64_t rises = ~std::uint64_t{0};
  std::uint64_t falls = 0;
  std::uint64_t level = 0;
  std::uint64_t before = 0;
  std::uint64_t count = size_;
  for (const char letter : word) {
    const std::uint64_t same = places_[static_cast<unsigned char>(letter)];
    const std::uint64_t swapped = ((~level & same) << 1U) & before;
    level = (((same & rises) + rises) ^ rises) | same | falls | swapped;
    const std::uint64_t gains = falls | ~(level | rises);
    const std::uint64_t losses = level & rises;
    count += ((gains >> last) & 1U) - ((losses >> last) & 1U);
    rises = (losses << 1U) | ~(level | (gains << 1U) | 1U);
    falls = level & ((gains << 1U) | 1U);
    before = same;
  }
  return static_cast<int>(count);
}

bool within_one_edit(std::string_view one, std::string_view other) {
  if (one.size() > other.size() + 1 || other.size() > one.size() + 1) return false;
  while (!one.empty() && !other.empty() && one.front() == other.front()) {
    one.remove_prefix(1);
    other.remove_prefix(1);
  }
  while (!one.empty() && !other.empty() && one.back() == other.back()) {
    one.remove_suffix(1);
    other.remove_suffix(1);
  }
  if (one.size() == 2 && other.size() == 2) return one[0] == other[1] && one[1] == other[0];
  return one.size() <= 1 && other.size() <= 1;
}

}  // namespace hearken::spelling
