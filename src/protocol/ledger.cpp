#include "protocol/ledger.hpp"

namespace hearken::protocol {

void Ledger::watch(const std::shared_ptr<const void>& thing, std::size_t bytes) {
  if (!watched_.try_emplace(thing, bytes).second) return;
  held_ += bytes;
  if (watched_.size() > 2 * watched_after_sweep_) sweep();
}

void Ledger::sweep() {
  for (auto entry = watched_.begin(); entry != watched_.end();) {
    const bool is_gone = entry->first.expired();
    if (is_gone) held_ -= entry->second;
    entry = is_gone ? watched_.erase(entry) : std::next(entry);
  }
  watched_after_sweep_ = watched_.size();
}

}  // namespace hearken::protocol
