#pragma once

#include "sentence/glossary.hpp"

namespace hearken::sentence {

enum class Shape {
  sentence,
  terse,  ///< Plainly one command and nothing else, as most lines are. Reading it would find one clause.
  terse_misspelt,  ///< The same, unless a word that the game lacks is respelt as one that shapes a sentence.
};

Shape shape_of(const Glossary& glossary, TokenSpan tokens);

}  // namespace hearken::sentence
