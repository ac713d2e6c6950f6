#pragma once

#include <memory>
#include <string>
#include <vector>

#include "hearken/result.hpp"
#include "json/node.hpp"

namespace hearken::lexicon {

struct TemplateParts {
  std::string error{};  ///< Empty if the template is sound.
  std::vector<std::string> fields{};
};

/// `longest` is in bytes.
TemplateParts inspect_template(const std::string& source, std::size_t longest);

/// Throws LoadError unless the node is a valid Mustache template.
void check_template(const json::Node& message);

/// A sound template, which is parsed when it is first filled. Copies are cheap, and threads may share one.
class Template {
 public:
  explicit Template(std::string source);

  const std::string& source() const;
  /// Arguments are only ever data: nothing in them is expanded or escaped. An empty one is false.
  std::string fill(const Message::Arguments& arguments) const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace hearken::lexicon
