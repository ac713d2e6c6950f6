#pragma once

#include "sentence/glossary.hpp"

namespace hearken::sentence {

/// Whether the line is plainly one command and nothing else, as most are. Such a line need not be read as a
/// sentence, which would only find one clause.
bool is_terse(const Glossary& glossary, TokenSpan tokens);

}  // namespace hearken::sentence
