#pragma once

#include <string>

#include "match/draft.hpp"
#include "pipeline/candidate.hpp"

// No harmful guess. Stages may propose anything; this judges the reading that they led to.
namespace hearken::pipeline {

/// Why a repaired reading must not be used; empty if it may be.
std::string objection_to(const Context& context, const Candidate& candidate, const match::Reading& reading);

Trust trust_in(const Candidate& candidate, const match::Reading& reading);

/// Whether a whole command needs the player's word first because it is both risky and guessed.
bool needs_consent(const match::Draft& draft);

/// The action's fallback, unless that would lead a guess to something risky.
std::string safe_fallback(const Context& context, const match::Draft& draft);

}  // namespace hearken::pipeline
