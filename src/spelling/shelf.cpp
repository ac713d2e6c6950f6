#include "spelling/shelf.hpp"

#include <utility>

namespace hearken::spelling {

void Shelf::drop_keys_past(std::size_t most) {
  const auto mark_in = [&](std::uint32_t entry) { return entry & ~id_mask_; };
  std::vector<std::uint32_t> kept;
  kept.reserve(entries_.size());
  for (std::size_t bucket = 0; bucket + 1 < starts_.size(); ++bucket) {
    const std::size_t start = std::exchange(starts_[bucket], static_cast<std::uint32_t>(kept.size()));
    std::span rest = std::span{entries_}.subspan(start, starts_[bucket + 1] - start);
    if (rest.size() > most) std::ranges::sort(rest);
    while (rest.size() > most) {
      const auto alike = std::ranges::equal_range(rest, mark_in(rest.front()), {}, mark_in);
      if (alike.size() <= most) kept.insert(kept.end(), alike.begin(), alike.end());
      rest = rest.subspan(alike.size());
    }
    kept.insert(kept.end(), rest.begin(), rest.end());
  }
  starts_.back() = static_cast<std::uint32_t>(kept.size());
  kept.shrink_to_fit();
  entries_ = std::move(kept);
}

}  // namespace hearken::spelling
