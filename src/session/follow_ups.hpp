#pragma once

#include <optional>
#include <string>

#include "sentence/clause.hpp"
#include "session/memory.hpp"

namespace hearken::session {

// Words that lean on an earlier command.

/// The command with a fragment in the place that it suits: PULL THE RED LEVER and THE BLUE ONE give PULL THE
/// BLUE LEVER. Unset if the command has no such place.
std::optional<Tokens> amended(const Context& context, TokenSpan command, TokenSpan fragment);

/// The fragment without the NOW, SAME WITH or TOO that makes it a follow-up; unset if nothing does.
std::optional<TokenSpan> follow_up_in(const Context& context, const sentence::Clause& clause);

/// The line in full, if it starts with a follow-up to the last one.
std::optional<std::string> line_following_up(const Context& context, const sentence::Sentence& sentence,
                                             const Memory& memory);

/// Adds the IT of LOOK INSIDE, if there is something for it to stand for.
void complete_dangling_preposition(const Context& context, Step& step);

}  // namespace hearken::session
