#include "hearken/printable.hpp"

#include "text/code_points.hpp"
#include "text/unicode.hpp"

namespace hearken {

std::string printable(std::string_view typed) {
  std::string safe = text::without_controls(typed);
  for (std::size_t at = 0; at < typed.size();) {
    const std::size_t begin = at;
    if (text::next_code_point(typed, at) < 0) safe.replace(begin, at - begin, at - begin, ' ');
  }
  return safe;
}

}  // namespace hearken
