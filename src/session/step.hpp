#pragma once

#include <string>
#include <vector>

#include "match/context.hpp"
#include "pipeline/change.hpp"

namespace hearken::session {

using match::Context;
using match::Duty;
using match::Slot;
using match::WordClass;
using text::joined;
using text::Token;
using text::Tokens;
using text::TokenSpan;

/// One thing that a line asks for, with what the rest of the sentence says about it.
struct Step {
  enum class Kind {
    plain,
    alternative,  ///< OTHERWISE: it stands in for the step before, if that one's condition fails.
    offering,     ///< HERE YOU GO: a command, even in conversation.
    orderless,    ///< Several clauses, and no order among them.
    withdrawn,    ///< The player took it all back.
  };
  Tokens tokens;                ///< They point into the line, but need not be in its order.
  pipeline::Changes changes{};  ///< What was dropped from the sentence to leave them.
  Tokens topic{};               ///< Dropped words before it, which may say what IT is.
  Tokens condition{};           ///< With its IF or UNLESS.
  Kind kind = Kind::plain;
};

using Steps = std::vector<Step>;

TokenSpan without_closing_marks(TokenSpan tokens);

/// From the verb on, without closing marks.
TokenSpan core_of(const Context& context, TokenSpan tokens);

/// A line that would give these tokens: as typed, where they were.
std::string text_of(const Context& context, TokenSpan tokens);

}  // namespace hearken::session
