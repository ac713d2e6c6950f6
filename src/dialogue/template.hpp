#pragma once

#include <functional>
#include <string>

namespace hearken::dialogue::detail {

/// Gives a field's value, and is asked only for those that are reached. Empty is false in a section.
using FieldSource = std::function<std::string(const std::string& field)>;

/// Fills in a Mustache template. Values are neither escaped nor read as templates.
std::string render(const std::string& pattern, const FieldSource& source);

}  // namespace hearken::dialogue::detail
