#pragma once

#include "session/memory.hpp"

// Saved state may have been edited by anyone, so what it holds is checked against the lexicon and the scene.
namespace hearken::session {

/// Whether its grammar line could have given its command.
bool could_be_typed(const Context& context, const Draft& draft);

bool still_exists(const Context& context, const Draft& draft);

bool is_answerable(const OpenQuestion& question);

/// BOTH and ALL put the choices' own ids into the command.
bool picks_what_exists(const Context& context, const OpenQuestion& question);

/// Whether each choice is what its label says, and what the question would lead to.
bool is_what_it_shows(const Context& context, const OpenQuestion& question);

/// A host's option may stand for any command, which nothing here can vouch for. One that no grammar line
/// could give comes back as "choose", with its label.
void keep_to_what_could_be_typed(const Context& context, OpenQuestion& question);

}  // namespace hearken::session
