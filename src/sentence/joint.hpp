#pragma once

#include "sentence/clause.hpp"

namespace hearken::sentence {

/// The marks and linking words that the tokens start with. Whether they do part two clauses depends on what
/// stands on either side.
Joint joint_at(const Glossary& glossary, TokenSpan tokens);

/// Those that may open a line: IF, BEFORE, NO I MEANT.
Joint opening_joint_at(const Glossary& glossary, TokenSpan tokens);

/// The length of a NEVER MIND that the tokens start with, and that is a clause of its own.
std::size_t retraction_at(const Glossary& glossary, TokenSpan tokens);

bool is_full_stop(const Token& token);

}  // namespace hearken::sentence
