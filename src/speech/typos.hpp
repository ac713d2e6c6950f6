#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lexicon/lexicon_data.hpp"

namespace hearken::speech {

/// The cost of the slip, if `typed` is near enough to be a typo of `meant`.
std::optional<int> typo_cost(std::string_view typed, std::string_view meant,
                             const spelling::Keyboard& keyboard);

/// The word of the speech rules that was drawn out (NOOO) or mistyped (THNAKS); else the word itself.
std::string corrected(const std::string& word, const detail::LexiconData& lexicon);

}  // namespace hearken::speech
