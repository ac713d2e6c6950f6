#pragma once

#include <string>
#include <string_view>

namespace hearken::tools {

/// The text with U+FFFD for whatever could steer a terminal or spoil XML: control characters other than a
/// line feed, noncharacters, and bytes that are not UTF-8. A tab becomes a space.
std::string clean_text(std::string_view text);

/// Clean text that stays text in HTML or XML, in an element or in a quoted attribute.
std::string escape_markup(std::string_view text);

}  // namespace hearken::tools
