#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <utility>

#include "hearken/load_error.hpp"

namespace hearken::json {

/// Bytes of memory that some work may take. It is spent by estimate, before the memory is asked for.
class Budget {
 public:
  /// Without limit.
  Budget() = default;
  /// `refusal` is the cause that is given once it runs out.
  Budget(std::size_t bytes, std::string refusal) : left_{bytes}, refusal_{std::move(refusal)} {}

  /// Throws LoadError.
  void spend(std::size_t bytes) {
    if (bytes > left_) throw LoadError{"request", "", refusal_};
    left_ -= bytes;
  }
  std::size_t left() const { return left_; }

 private:
  std::size_t left_ = std::numeric_limits<std::size_t>::max();
  std::string refusal_;
};

}  // namespace hearken::json
