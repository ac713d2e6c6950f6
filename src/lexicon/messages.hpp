#pragma once

#include <string>

#include "hearken/result.hpp"
#include "json/node.hpp"

namespace hearken::lexicon {

/// Throws LoadError unless the node is a valid Mustache template.
void check_template(const json::Node& message);

/// Arguments are only ever data: nothing in them is expanded or escaped. An empty one is false.
std::string fill_template(const std::string& source, const Message::Arguments& arguments);

}  // namespace hearken::lexicon
