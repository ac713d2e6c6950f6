#pragma once

#include <cstddef>
#include <map>
#include <memory>

namespace hearken::protocol {

/// An estimate of all the memory that a server holds between requests.
class Ledger {
 public:
  /// `entry` is where a session or a world keeps what it was last counted at.
  void recount(std::size_t& entry, std::size_t bytes) {
    held_ += bytes - entry;
    entry = bytes;
  }
  /// Counts a shared thing, once, for as long as anything keeps it alive.
  void watch(const std::shared_ptr<const void>& thing, std::size_t bytes);
  /// Stops counting the shared things that have gone.
  void sweep();

  std::size_t held() const { return held_; }

 private:
  std::size_t held_ = 0;
  std::map<std::weak_ptr<const void>, std::size_t, std::owner_less<>> watched_;
  std::size_t watched_after_sweep_ = 0;
};

}  // namespace hearken::protocol
