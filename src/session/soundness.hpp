#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/complaints.hpp"
#include "session/memory.hpp"

namespace hearken::session {

// A draft may have waited while the scene changed.

/// The ids of all things that it names or is in doubt about.
std::vector<std::string> things_in(const Draft& draft);

/// A complaint, if a thing has gone, shrunk, or is not the one that the player was `shown`.
std::optional<pipeline::Complaint> lost_thing(const Context& context, const Draft& draft,
                                              const std::map<std::string, std::string>* shown);

}  // namespace hearken::session
