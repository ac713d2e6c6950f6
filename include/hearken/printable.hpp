#pragma once

#include <string>
#include <string_view>

#include "hearken/export.h"

namespace hearken {

/// One player's words, made safe to show to another. Control characters (line breaks and direction marks
/// among them) and bytes that are not UTF-8 become spaces, so byte offsets stay as they were. What a Result
/// takes from a typed line has been through this already.
HEARKEN_API std::string printable(std::string_view typed);

}  // namespace hearken
