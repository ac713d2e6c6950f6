#pragma once

#include <string>
#include <string_view>

namespace hearken::tools {

/// The text with U+FFFD for whatever could steer a terminal or spoil XML: all that `printable` blanks
/// other than a line feed, and noncharacters. A tab becomes a space.
std::string clean_text(std::string_view text);

/// Clean text that stays text in HTML or XML, in an element or in a quoted attribute.
std::string escape_markup(std::string_view text);

}  // namespace hearken::tools
