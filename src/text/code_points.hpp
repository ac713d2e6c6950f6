#pragma once

#include <unicode/utf8.h>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace hearken::text {

/// Decodes the code point at `at` and steps past it. Negative for bytes that are not UTF-8.
inline UChar32 next_code_point(std::string_view text, std::size_t& at) {
  UChar32 code = 0;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  U8_NEXT(bytes, at, text.size(), code);  // NOLINT(bugprone-*): inside ICU's macro
  return code;
}

inline bool is_apostrophe(UChar32 code) {
  return code == U'\'' || code == U'’' || code == U'‘' || code == U'ʼ' || code == U'＇' || code == U'`' ||
         code == U'´' || code == U'′';
}

}  // namespace hearken::text
