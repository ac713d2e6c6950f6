#pragma once

#include <optional>

#include "pipeline/account.hpp"
#include "pipeline/candidate.hpp"
#include "sentence/clause.hpp"

// Each does nothing if nobody is tracing.
namespace hearken::pipeline {

void trace_clauses(const Context& context, const sentence::Sentence& sentence);
/// Opens a step.
void trace_step(const Context& context, std::optional<Stage> stage);
/// Adds it to the last step. Null if nobody is tracing.
Trace::Candidate* trace_candidate(const Context& context, const Candidate& candidate);
void trace_account(const Context& context, const Candidate& candidate, const Account& account);

}  // namespace hearken::pipeline
