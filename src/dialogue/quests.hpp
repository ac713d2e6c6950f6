#pragma once

#include <string>
#include <vector>

#include "dialogue/turn.hpp"

namespace hearken::dialogue::detail {

/// Whether the player may take a quest on now.
bool is_open(const Turn& turn, const Quest& quest);
/// Each does nothing to a quest that is in no state for it.
void start_quest(Turn& turn, const Quest& quest);
void fail_quest(Turn& turn, const Quest& quest);

void record_deed(Turn& turn, Goal::Kind kind, const std::string& reference);
/// Counts talking to the turn's character as a visit, and hands over what was to be brought or is
/// being given.
void record_meeting(Turn& turn, const std::vector<Stack>& gifts);
/// Fails the quests that forbid the turn's character what they have taken.
void record_losses(Turn& turn);
/// Whether the turn's character still waits to be brought this.
bool awaits(const Turn& turn, const std::string& reference);

std::string describe(const Wording& wording, const Goal& goal);
std::vector<QuestEntry> quest_entries(const Memory& memory, const Wording& wording);
std::string quest_log(const Memory& memory, const Wording& wording);

}  // namespace hearken::dialogue::detail
