#pragma once

#include <string>

#include "mine/findings.hpp"

namespace hearken::tools::mine {

/// For people, with at most `top` lines of each list.
std::string summary_text(const Findings& findings, std::size_t top);
std::string summary_json(const Findings& findings);

/// "1 case", "2 cases"
std::string counted(std::size_t count, std::string_view noun);

}  // namespace hearken::tools::mine
