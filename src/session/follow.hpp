#pragma once

#include "hearken/scene.hpp"
#include "session/memory.hpp"

namespace hearken::session {

/// Whether the scene was made from the session's lexicon, whatever layers either has gained since.
bool belongs_with(const detail::SessionData& session, const Scene& scene);

/// Brings a session's lexicon up to date with its own layers and the scene's.
/// Throws LoadError unless the two belong together.
void follow(detail::SessionData& session, const Scene& scene);

}  // namespace hearken::session
