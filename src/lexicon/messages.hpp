#pragma once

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

/// Arguments are only ever data: nothing in them is expanded or escaped. An empty one is false.
std::string fill_template(const std::string& source, const Message::Arguments& arguments);

}  // namespace hearken::lexicon
