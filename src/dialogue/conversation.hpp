#pragma once

#include <optional>

#include "dialogue/turn.hpp"
#include "dialogue/utterance.hpp"

namespace hearken::dialogue::detail {

enum class Opener { player, character };

/// One exchange. Nothing if the line is not for a character of the script.
std::optional<Reply> converse(const Content& content, Memory& memory, const Host& host, Utterance line,
                              Opener opener = Opener::player);

/// Fills in the turn's words, and numbers its choices.
void compose_reply(Turn& turn);

}  // namespace hearken::dialogue::detail
