#pragma once

#include <filesystem>
#include <limits>
#include <memory>
#include <string>
#include <string_view>

#include "hearken/limits.hpp"
#include "json/budget.hpp"
#include "json/node.hpp"

namespace hearken::json {

/// What people write may have comments, as in C++. What programs send may not.
enum class Comments { allowed, refused };

/// For text that has passed its limits once, or as part of something else.
inline constexpr JsonLimits no_limits{.bytes = std::numeric_limits<std::size_t>::max(),
                                      .depth = std::numeric_limits<std::size_t>::max()};

/// Parsed JSON. It must outlive its nodes.
/// Text that is malformed, past a limit, or has the same key twice throws LoadError.
class Document {
 public:
  /// `budget`, if any, pays for the parsed values.
  Document(std::string_view text, std::string_view source, JsonLimits limits = {},
           Comments comments = Comments::allowed, Budget* budget = nullptr);
  static Document from_file(const std::filesystem::path& file, JsonLimits limits = {});

  Node root() const;

 private:
  struct Content;
  std::shared_ptr<const Content> content_;
};

}  // namespace hearken::json
