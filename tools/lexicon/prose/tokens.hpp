#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hearken::tools::prose {

struct Token {
  std::string text;       ///< Without case or accents, and with plain quotation marks. Never empty.
  std::size_t begin = 0;  ///< Its bytes in the text that it came from.
  std::size_t end = 0;
};

/// Cuts prose into words and punctuation marks. A hyphen between two words is left out.
std::vector<Token> tokenize(std::string_view text);

}  // namespace hearken::tools::prose
