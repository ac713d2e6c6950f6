#pragma once

#include <cstdint>
#include <filesystem>

#include "regress/scratch_file.hpp"
#include "regress/verdict.hpp"

namespace hearken::tools::regress {

/// A corpus's path from the working folder, which is the same in any checkout.
std::filesystem::path relative_path_of(const std::filesystem::path& corpus);

/// The outcomes of an earlier run, in a hash table on disk. Cases may since have moved within their file.
class Baseline {
 public:
  /// Reads a JSON report. Throws LoadError.
  explicit Baseline(const std::filesystem::path& file);

  /// Fills in `before` and `change`. A failure that is no worse than before becomes a known one, and a
  /// known one that is worse fails.
  void compare(Verdict& verdict);
  /// How many of its cases nothing has been compared with.
  std::size_t unmatched() const { return unmatched_; }

 private:
  /// Nothing makes ids unique, so a key has a slot for each way in which its cases ended.
  struct Slot {
    std::uint64_t key;
    Outcome outcome;
    std::uint32_t step;
    std::size_t cases;

    bool is_like(const Slot& other) const {
      return key == other.key && outcome == other.outcome && step == other.step;
    }
  };

  void add(const Slot& past);
  /// Uses up the past case that ended as this one did, or else the best with its key.
  std::optional<Slot> take(const Slot& present);

  ScratchFile table_;
  std::size_t slots_ = 1;
  std::size_t unmatched_ = 0;
};

}  // namespace hearken::tools::regress
