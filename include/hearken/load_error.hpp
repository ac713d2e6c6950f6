#pragma once

#include <stdexcept>
#include <string>

#include "hearken/export.h"

namespace hearken {

/// The only exception that Hearken throws: a file, or something that the host built, is not valid.
/// Nothing has changed when it is thrown. What a player types never causes one.
class HEARKEN_API LoadError : public std::runtime_error {
 public:
  /// what() reads "source: place: cause", less any part that is empty.
  LoadError(std::string source, std::string place, std::string cause);

  /// The file, or the name that the host gave to the text.
  const std::string& source() const noexcept { return source_; }
  /// A line and column, or a JSON path such as `entities[2].in`.
  const std::string& place() const noexcept { return place_; }
  const std::string& cause() const noexcept { return cause_; }

 private:
  std::string source_;
  std::string place_;
  std::string cause_;
};

}  // namespace hearken
