#include "shared/clean_text.hpp"

#include <unicode/utf.h>
#include <unicode/utf8.h>

#include "hearken/printable.hpp"
#include "text/code_points.hpp"

namespace hearken::tools {

std::string clean_text(std::string_view text) {
  std::string clean;
  const std::string blanked = printable(text);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    const UChar32 each = text::next_code_point(text, at);
    const bool is_safe = U_IS_UNICODE_CHAR(each) && (each == '\n' || blanked[begin] == text[begin]);
    clean += is_safe ? text.substr(begin, at - begin) : each == '\t' ? " " : "\uFFFD";
  }
  return clean;
}

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char each : clean_text(text)) {
    if (std::string_view{"&<>\"'"}.find(each) == std::string_view::npos) {
      escaped += each;
    } else {
      escaped.append("&#").append(std::to_string(each)).append(";");
    }
  }
  return escaped;
}

}  // namespace hearken::tools
