#pragma once

#include <string>

#include "dialogue/turn.hpp"
#include "dialogue/utterance.hpp"

namespace hearken::dialogue::detail {

/// A rule's triggers and conditions, for people: "topic loft, if mood friendly".
std::string grounds_for(const Rule& rule);

/// Tells Host::trace what became of each rule that fits the line. Call it before the winner's effects run.
void trace_rules(const Turn& turn, const Utterance& line, const Rule* winner);

/// Tells it of an answer that no rule gave.
void trace_answer(const Turn& turn, std::string outcome);

}  // namespace hearken::dialogue::detail
