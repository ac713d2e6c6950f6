#pragma once

#include <string>

#include "json/node.hpp"
#include "session/memory.hpp"

namespace hearken::session {

std::string write_state(const Memory& memory);

/// Leaves out an open question whose things or action no longer exist. Throws LoadError.
Memory read_state(const json::Node& state, const detail::LexiconData& lexicon, const scene::View& view);

}  // namespace hearken::session
