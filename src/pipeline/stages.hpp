#pragma once

#include "pipeline/candidate.hpp"

// Each stage adds its repairs of one candidate to `out`. None of them reads the result: the ladder does.
namespace hearken::pipeline {

/// TAEK DIARY, TAKEDIARY, X TAPE STRY.
void mend_spelling(const Context& context, const Candidate& candidate, Candidates& out);
/// "TAKE DIARY!!"
void strip_punctuation(const Context& context, const Candidate& candidate, Candidates& out);
/// DIARY, PUT CAP CRATE, WHERE AM I.
void insert_omitted_words(const Context& context, const Candidate& candidate, Candidates& out);
/// I WANT TO OPEN THE DOOR, OPENING THE DOOR.
void drop_leading_words(const Context& context, const Candidate& candidate, Candidates& out);
/// TAKE THAT COOL DIARY CAREFULLY WITH MY LEFT HAND.
void drop_irrelevant_words(const Context& context, const Candidate& candidate, Candidates& out);
/// TAKE DIARY AND BE QUICK ABOUT IT.
void keep_verb_and_next_word(const Context& context, const Candidate& candidate, Candidates& out);
/// PRAY WITH FERVOUR.
void keep_verb_alone(const Context& context, const Candidate& candidate, Candidates& out);

}  // namespace hearken::pipeline
