#pragma once

#include "sentence/clause.hpp"

namespace hearken::sentence {

/// Cuts a line into clauses, which point into the tokens. There is always at least one. Names, quoted text
/// and what follows a `verbatim` verb keep their own punctuation.
Sentence read(const Glossary& glossary, TokenSpan tokens);

/// Whether it is one slip from a verb, and from no name.
bool is_misspelt_verb(const Glossary& glossary, const Token& token);

}  // namespace hearken::sentence
