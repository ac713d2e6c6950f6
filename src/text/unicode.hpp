#pragma once

#include <string>
#include <string_view>

namespace hearken::text {

/// From a to z: what most lines are made of, and what needs no look at Unicode's tables.
inline bool is_small_letter(char byte) { return byte >= 'a' && byte <= 'z'; }

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);

/// The form in which words are compared: no case, width or accents, and straight quotes.
std::string fold(std::string_view text);

/// Blanks whatever could steer a terminal. Byte offsets stay as they were.
std::string without_controls(std::string_view text);

bool starts_with_capital(std::string_view text);

std::string_view trim(std::string_view text);

}  // namespace hearken::text
