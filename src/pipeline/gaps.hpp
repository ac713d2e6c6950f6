#pragma once

#include <string>
#include <vector>

#include "match/draft.hpp"

// The ways in which a draft's first gap might be filled.
namespace hearken::pipeline {

/// Small grammar lines for reading an answer: the slot alone, or after its preposition.
struct AnswerLines {
  std::vector<lexicon::Line> lines;
  std::vector<const lexicon::Line*> origins;  ///< For each, the lexicon's line that it would complete.
};

/// The lines that the draft could yet become. PUT APPLE may go on with IN, ON or UNDER.
std::vector<const lexicon::Line*> continuations(const match::Context& context, const match::Draft& draft);

AnswerLines answer_lines(const match::Context& context, const match::Draft& draft);

/// The draft with each thing or direction that suits its first gap.
std::vector<match::Draft> plausible_fillings(const match::Context& context, const match::Draft& draft);

/// What now stands in that slot, in words.
std::string filling_label(const match::Context& context, const match::Draft& draft, const lexicon::Slot& gap);

}  // namespace hearken::pipeline
