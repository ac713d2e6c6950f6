#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "speech/utterance.hpp"

namespace hearken::speech {

/// The first thing that the hearer is asked to do, as typed; empty if the hearer is only asked not to do
/// something. Clauses that are idioms ask for nothing.
std::optional<std::string_view> find_request(const Utterance& utterance, const std::vector<bool>& idioms,
                                             const detail::LexiconData& lexicon);

}  // namespace hearken::speech
