#pragma once

#include <functional>

namespace hearken::promises {

/// Runs a property on many cases, always the same ones. To try others: RC_PARAMS="seed=7 max_success=5000".
/// The property fails by throwing, and RapidCheck then shrinks its choices. Only a property may call the
/// generators.
bool holds_for_all(const std::function<void()>& property);

}  // namespace hearken::promises
