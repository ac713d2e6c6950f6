#include "text/unicode.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <new>

#include "hearken/load_error.hpp"
#include "text/code_points.hpp"

namespace hearken::text {
namespace {

std::string normalise(const icu::Normalizer2* (*instance)(UErrorCode&), std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  std::string normal;
  icu::StringByteSink<std::string> sink{&normal};
  if (const icu::Normalizer2* normaliser = instance(status))
    normaliser->normalizeUTF8(0, text, sink, nullptr, status);
  if (status == U_MEMORY_ALLOCATION_ERROR) throw std::bad_alloc{};
  if (U_FAILURE(status) != 0)
    throw LoadError{"ICU", "", std::string{"its normalisation data cannot be used: "} + u_errorName(status)};
  return normal;
}

// Only the accents of European alphabets: in other scripts a mark makes another letter.
bool is_accent(UChar32 code) { return ublock_getCode(code) == UBLOCK_COMBINING_DIACRITICAL_MARKS; }

bool steers_terminal(UChar32 code) {
  if (code >= ' ' && code <= '~') return false;
  return (U_GET_GC_MASK(code) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0 ||
         u_hasBinaryProperty(code, UCHAR_BIDI_CONTROL) != 0;
}

}  // namespace

bool is_ascii(std::string_view text) {
  unsigned bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

bool is_utf8(std::string_view text) {
  if (is_ascii(text)) return true;
  for (std::size_t at = 0; at < text.size();) {
    if (next_code_point(text, at) < 0) return false;
  }
  return true;
}

std::string fold(std::string_view text) {
  if (std::ranges::all_of(text, [](char byte) { return is_small_letter(byte); })) return std::string{text};
  std::string folded = normalise(icu::Normalizer2::getNFKCCasefoldInstance, text);
  if (is_ascii(folded)) return folded;

  const std::string decomposed = normalise(icu::Normalizer2::getNFDInstance, folded);
  folded.clear();
  for (std::size_t at = 0; at < decomposed.size();) {
    const std::size_t begin = at;
    const UChar32 code = next_code_point(decomposed, at);
    if (is_apostrophe(code)) {
      folded += '\'';
    } else if (u_hasBinaryProperty(code, UCHAR_QUOTATION_MARK) != 0) {
      folded += '"';
    } else if (!is_accent(code)) {
      folded.append(decomposed, begin, at - begin);
    }
  }
  return folded;
}

std::string without_controls(std::string_view text) {
  std::string safe{text};
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    if (steers_terminal(next_code_point(text, at))) safe.replace(begin, at - begin, at - begin, ' ');
  }
  return safe;
}

bool starts_with_capital(std::string_view text) {
  std::size_t at = 0;
  return !text.empty() && u_isupper(next_code_point(text, at)) != 0;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

}  // namespace hearken::text
