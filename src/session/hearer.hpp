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

/// Whether a line outside conversation can only be speech: HELLO, or KEEPER, WHO ARE YOU?
bool is_plainly_speech(const Context& context, TokenSpan tokens);

}  // namespace hearken::session
