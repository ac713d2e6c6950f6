#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hearken::spelling {

/// Counts the fewest insertions, deletions, substitutions and swaps of neighbours between one word and
/// others.
class EditCounter {
 public:
  /// Of a word longer than 64 bytes, the rest counts as that many edits.
  explicit EditCounter(std::string_view from);

  int to(std::string_view word) const;

 private:
  std::array<std::uint64_t, 256> places_{};  ///< For each byte, a bit for each place where it stands.
  std::size_t size_;
};

inline int edit_count(std::string_view from, std::string_view to) { return EditCounter{from}.to(to); }

/// The same as a count of at most 1, and quicker.
bool within_one_edit(std::string_view one, std::string_view other);

}  // namespace hearken::spelling
