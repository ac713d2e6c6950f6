#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <vector>

#include "hearken/lexicon.hpp"

namespace hearken::tools {

/// The next line, without its ending; unset at the end of input. Of a line longer than `limit` it keeps
/// only a little more than that, so that the caller can refuse it without having stored it.
std::optional<std::string> read_line(std::istream& in, std::size_t limit);

bool is_blank(std::string_view line);

/// The English lexicon with these layers over it, in order. Throws LoadError.
Lexicon load_lexicon(const std::vector<std::string>& files);

}  // namespace hearken::tools
