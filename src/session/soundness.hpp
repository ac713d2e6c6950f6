#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/complaints.hpp"
#include "session/memory.hpp"

namespace hearken::session {

// A draft may have waited while the scene changed, or have come from saved state that anyone could edit.

/// The ids of all things that it names or is in doubt about.
std::vector<std::string> things_in(const Draft& draft);

/// A complaint, if a thing has gone, shrunk, or is not the one that the player was `shown`.
std::optional<pipeline::Complaint> lost_thing(const Context& context, const Draft& draft,
                                              const std::map<std::string, std::string>* shown);

/// Whether its grammar line could have given its command.
bool could_be_typed(const Context& context, const Draft& draft);

/// Whether each choice is what its label says, and what the question would lead to.
bool is_what_it_shows(const Context& context, const OpenQuestion& question);

}  // namespace hearken::session
