#pragma once

#include "world/turn.hpp"

namespace world {

/// The standard actions, in three groups. Each returns false for an act that it has no answer to.
bool look_about(Turn& turn, const Act& act);
bool handle(Turn& turn, const Act& act);
bool walk(Turn& turn, const Act& act);

void describe_room(Turn& turn);
/// Says what is in or on a thing. False if there is nothing to see.
bool describe_contents(Turn& turn, const std::string& id);
/// Picks a thing up if need be, and says why not if it cannot be.
bool get_hold_of(Turn& turn, const std::string& id);
void arrive(Turn& turn, const std::string& room);

}  // namespace world
