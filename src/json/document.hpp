#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "hearken/limits.hpp"
#include "json/node.hpp"

namespace hearken::json {

/// Parsed JSON. It must outlive its nodes.
/// Text that is malformed, past a limit, or has the same key twice throws LoadError.
class Document {
 public:
  Document(std::string_view text, std::string_view source, JsonLimits limits = {});
  static Document from_file(const std::filesystem::path& file, JsonLimits limits = {});

  Node root() const;

 private:
  struct Content;
  std::shared_ptr<const Content> content_;
};

}  // namespace hearken::json
