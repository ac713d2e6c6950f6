#pragma once

#include <vector>

#include "session/memory.hpp"

// Works out who is being spoken to.
namespace hearken::session {

/// Everyone in scope but the player.
std::vector<scene::Thing> people_here(const Context& context);

/// The people whom an utterance calls by name, before a comma, after a greeting, or after a last comma.
/// They may be out of scope.
std::vector<scene::Thing> people_called(const Context& context, TokenSpan tokens);

/// The tokens that follow an opening name and its comma.
TokenSpan after_name(const Context& context, TokenSpan tokens);

/// Gives a draft that lacks only a person the partner, if there is one and the action is not risky.
void supply_partner(Draft& draft, const std::string& partner);

}  // namespace hearken::session
