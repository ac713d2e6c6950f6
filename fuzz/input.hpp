#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace hearken::fuzz {

/// What a target is given: lines of text, of which the first is often a file to load.
struct Input {
  explicit Input(std::string_view bytes);

  std::string_view whole;
  std::string_view first;
  std::vector<std::string_view> rest;
};

std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, char separator);

/// Spends the bytes of a text on choices, so that one mutation changes one choice.
class Choices {
 public:
  explicit Choices(std::string_view bytes) : bytes_{bytes} {}

  /// 0 once the bytes have run out.
  std::size_t below(std::size_t limit);
  template <typename Items>
  const auto& one_of(const Items& items) {
    return items[below(items.size())];
  }
  std::string_view rest() const { return bytes_; }

 private:
  std::string_view bytes_;
};

}  // namespace hearken::fuzz
