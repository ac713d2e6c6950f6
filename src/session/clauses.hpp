#pragma once

#include "sentence/clause.hpp"
#include "session/step.hpp"

namespace hearken::session {

// What the makers of a plan ask about clauses.

using pipeline::Change;
using sentence::Clause;
using sentence::Link;
using sentence::Mood;

/// With the words that join it to the clause before.
TokenSpan whole_of(const Clause& clause);

TokenSpan from_to(const Clause& first, const Clause& last);

bool is_order(const Clause& clause);

/// Whether the words are a command as they stand, or by one of the game's own rewrites.
bool stands(const Context& context, TokenSpan tokens);

/// Clean input is left alone: GO TO SLEEP has no purpose in it, nor WAIT UNTIL DAWN, and OOPS LAMP corrects
/// no clause.
void rejoin_what_parses(const Context& context, sentence::Sentence& clauses);

/// A line that starts with @ or # may be meant for someone else.
bool starts_with_a_sign(TokenSpan line);

/// How much it matters to drop words that would be chat, but for any IF or UNLESS among them.
Change::Kind chat_unless_conditional(const Context& context, TokenSpan words);

}  // namespace hearken::session
