#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hearken/export.h"

namespace hearken::dialogue {

/// The skill at which every word is clear. At 0, none is.
inline constexpr int fluent = 100;

/// A tongue that a listener may know only in part.
struct Language {
  std::string id{};
  std::string name{};
  std::vector<std::string> syllables{};  ///< What its words are made of. Empty, a plain set is used.
};

/// What a listener of this skill hears. A word always garbles the same way in one language, and once
/// clear it is clear at every higher skill. Spacing, punctuation, numbers and first capitals are kept.
HEARKEN_API std::string garble(const Language& language, std::string_view speech, int skill);

}  // namespace hearken::dialogue
