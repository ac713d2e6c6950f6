#pragma once

namespace bench {

/// Turns through the protocol, in a scene of 1,000 things: with no change, with one, and with the whole
/// scene.
void register_turns();

}  // namespace bench
