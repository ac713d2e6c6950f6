#pragma once

#include "hearken/dialogue/player.hpp"
#include "world/turn.hpp"

namespace game {

/// The conditions and effects that the characters' script may use. Loading it needs no turn.
hearken::dialogue::Host dialogue_host(world::Turn* turn);

/// Has a character answer a command or speech, and carries out what follows. No value if nobody does.
std::optional<hearken::dialogue::Reply> converse(world::Turn& turn, hearken::dialogue::Player& talk,
                                                 const hearken::Result& result);

}  // namespace game
