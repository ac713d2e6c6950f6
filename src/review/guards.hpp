#pragma once

#include <string>
#include <vector>

#include "dialogue/content.hpp"

// What follows from conditions alone, whatever the player has done.
namespace hearken::review {

/// All that must be so for a rule to apply: its own conditions, and those of the quest that it offers.
dialogue::detail::Guard whole_guard(const dialogue::detail::Content& content,
                                    const dialogue::detail::Rule& rule);

/// Why these conditions can never hold together; empty if they may.
std::string contradiction(const dialogue::detail::Content& content, const dialogue::detail::Guard& guard);

/// The rules, of these that come before it, which between them answer every line that `rule` would.
/// Empty if some line is left to it.
std::vector<const dialogue::detail::Rule*> hiders_of(
    const dialogue::detail::Content& content, const dialogue::detail::Rule& rule,
    const std::vector<const dialogue::detail::Rule*>& earlier);

}  // namespace hearken::review
