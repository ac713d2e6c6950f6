#pragma once

#include <span>
#include <string>

#include "match/context.hpp"

namespace hearken::session {

/// Points pronouns at things that were named together. Ids that the player doesn't know are ignored.
void note_for_pronouns(match::Pronouns& pronouns, std::span<const std::string> ids, const scene::View& view);

}  // namespace hearken::session
