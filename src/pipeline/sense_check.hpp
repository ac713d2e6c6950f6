#pragma once

#include <optional>

#include "pipeline/interpret.hpp"
#include "pipeline/ladder.hpp"

// What can still be made of a line when no stage has found a whole command in it.
namespace hearken::pipeline {

/// Among the versions of the line that were tried, the one that comes nearest to a command.
std::optional<Found> nearest_miss(const Context& context, const Candidates& tried);

/// Fills a gap that only one thing could fill, and shows that it did.
void supply_the_obvious(const Context& context, Outcome& outcome, std::size_t line_end);

}  // namespace hearken::pipeline
