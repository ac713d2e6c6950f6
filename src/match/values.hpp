#pragma once

#include "match/reading.hpp"

namespace hearken::match {

/// Fills a slot that takes anything but things. False if the words cannot fill it.
bool bind_value(const Context& context, TokenSpan words, Binding& binding);

/// Whether the tokens open and close with the same kind of quotation mark.
bool is_quoted(TokenSpan tokens);
bool is_quote(const Token& token);

}  // namespace hearken::match
