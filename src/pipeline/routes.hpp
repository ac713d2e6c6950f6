#pragma once

#include "pipeline/candidate.hpp"

namespace hearken::pipeline {

/// Adds the plain forms of a loosely worded move: WALK BACK NORTH THROUGH THE ARCH TO THE YARD.
void straighten_route(const Context& context, const Candidate& candidate, std::size_t verb, Candidates& out);

/// Offers to go where the clause ends, if its verb is no way of going that the lexicon has: BOUNCE TO THE
/// HALL.
void offer_destination(const Context& context, const Candidate& candidate, std::size_t verb, Candidates& out);

}  // namespace hearken::pipeline
