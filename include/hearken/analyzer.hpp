#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/analysis.hpp"
#include "hearken/entity.hpp"
#include "hearken/export.h"
#include "hearken/lexicon.hpp"

// Both functions take any bytes, read the first 4,096 of them, and may be called from any thread.
namespace hearken {

/// Reads one utterance by the lexicon's speech rules.
HEARKEN_API Analysis analyze(const Lexicon& lexicon, std::string_view text,
                             std::span<const Topic> topics = {});

/// The ids of the topics that the text raises, in its order. Inflections and typos match, but a real
/// English word is never taken for a typo.
HEARKEN_API std::vector<std::string> topics_in(const Lexicon& lexicon, std::string_view text,
                                               std::span<const Topic> topics);

}  // namespace hearken
