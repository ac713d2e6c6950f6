#pragma once

#include <string>
#include <string_view>

#include "dialogue/content.hpp"

namespace hearken::dialogue::detail {

/// As garble(), but the folded words in `taught`, if any, are clear at every skill.
std::string garble_except(const NameSet* taught, const Language& language, std::string_view speech,
                          int skill);

std::string capitalised(std::string_view phrase);

}  // namespace hearken::dialogue::detail
