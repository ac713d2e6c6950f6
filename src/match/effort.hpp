#pragma once

#include <cstddef>

namespace hearken::match {

/// Counts the work done on one line, so that no line can take long. The line as typed is always read; once
/// the allowance is spent, no further version of it is. A unit is about a tenth of a microsecond.
class Effort {
 public:
  void read_name(std::size_t words) { units_ += 2 + words / 2; }
  void read_list(std::size_t words) { units_ += 1 + words / 8; }
  void weigh_reading(std::size_t words) { units_ += 2 + words / 8; }
  void copy_line(std::size_t words) { units_ += 1 + words / 2; }
  void guess_word() { units_ += 100; }

  bool is_spent() const { return units_ > allowance; }

 private:
  static constexpr std::size_t allowance = 9000;

  std::size_t units_ = 0;
};

}  // namespace hearken::match
