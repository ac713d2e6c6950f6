#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace hearken::json {

/// Where the next value or mark is, past spaces and comments; else the text's size. A comment that is never
/// closed is not passed.
std::size_t skip_blanks(std::string_view text, std::size_t at);

/// A mistake that people often make in writing JSON.
struct Slip {
  std::string place;  ///< "line 3, column 14".
  std::string cause;
};

/// The slip that made a parser give up after reading `read` bytes, if it is a common one. The parser's own
/// complaint is of what it met next, which may be lines later.
std::optional<Slip> find_slip(std::string_view text, std::size_t read);

}  // namespace hearken::json
