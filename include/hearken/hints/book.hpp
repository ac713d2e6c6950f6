#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "hearken/export.h"
#include "hearken/limits.hpp"

namespace hearken::hints {

namespace detail {
struct Content;
}

/// A game's puzzles and its own hints, loaded and checked.
/// It never changes, copies are cheap, and one may serve any number of players and threads.
class HEARKEN_API Book {
 public:
  /// `source` names the text in errors. Each throws LoadError.
  static Book from_json(std::string_view json, std::string_view source = "hints", JsonLimits limits = {});
  static Book from_file(const std::filesystem::path& file, JsonLimits limits = {});

 private:
  friend class Adviser;
  explicit Book(std::shared_ptr<const detail::Content> content);

  std::shared_ptr<const detail::Content> content_;
};

}  // namespace hearken::hints
