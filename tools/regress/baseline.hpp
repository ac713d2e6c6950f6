#pragma once

#include <cstdint>
#include <filesystem>

#include "regress/scratch_file.hpp"
#include "regress/verdict.hpp"

namespace hearken::tools::regress {

/// The outcomes of an earlier run, in a hash table on disk. Cases may since have moved within their file.
class Baseline {
 public:
  /// Reads what --json wrote. Throws LoadError.
  explicit Baseline(const std::filesystem::path& file);

  /// Fills in `before` and `change`. A failure that is no worse than before becomes a known one.
  void compare(Verdict& verdict);
  /// How many of its cases nothing has been compared with.
  std::size_t unmatched() const { return unmatched_; }

 private:
  /// Nothing makes ids unique, so a key counts its cases by outcome.
  struct Slot {
    std::uint64_t key;
    std::array<std::uint32_t, outcome_names.size()> cases;
  };

  /// The place of the slot that has this key, or of the empty one that would.
  std::size_t find(std::uint64_t key, Slot& slot) const;

  ScratchFile table_;
  std::size_t slots_ = 1;
  std::size_t unmatched_ = 0;
};

}  // namespace hearken::tools::regress
