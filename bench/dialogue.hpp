#pragma once

namespace bench {

/// Turns of talk with one character, who has few rules or many, from the typed line to the reply.
void register_dialogue();

}  // namespace bench
