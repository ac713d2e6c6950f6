#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "hearken/limits.hpp"
#include "json/budget.hpp"
#include "json/node.hpp"

namespace hearken::json {

/// What people write may have comments, as in C++. What programs send may not.
enum class Comments { allowed, refused };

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
