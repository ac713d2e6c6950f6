#pragma once

#include <optional>

#include "session/step.hpp"

namespace hearken::session {

/// Whether a step's IF or UNLESS lets it run; unset if the scene does not say. `noun` is what the step acts
/// on, and so what IT is likeliest to be.
std::optional<bool> is_met(const Context& context, TokenSpan condition,
                           const std::optional<scene::Thing>& noun);

}  // namespace hearken::session
