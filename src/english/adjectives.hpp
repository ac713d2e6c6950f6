#pragma once

#include <string>
#include <string_view>

#include "english/words.hpp"

namespace hearken::english {

/// Whether a word could describe a thing, as RED and TALL could.
inline bool can_be_adjective(std::string_view word) { return is_word(std::string{word} + "ness"); }

}  // namespace hearken::english
