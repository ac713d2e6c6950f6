#include <algorithm>

#include "dialogue/quests.hpp"
#include "dialogue/reader.hpp"
#include "text/word_map.hpp"

namespace hearken::dialogue::detail {
namespace {

std::string name_of(const Content& content, const std::string& reference) {
  const Character* character = text::lookup(content.characters, reference);
  return character ? character->name : spaced(reference);
}

std::string heading(const Wording& wording, const QuestEntry& entry) {
  const Table<std::string> fields{{"title", entry.title},
                                  {"text", entry.text},
                                  {"times", entry.completions > 1 ? std::to_string(entry.completions) : ""}};
  if (entry.status == QuestStatus::active) return wording("log_active", fields);
  return wording(entry.status == QuestStatus::done ? "log_done" : "log_failed", fields);
}

}  // namespace

std::string describe(const Wording& wording, const Goal& goal) {
  if (!goal.text.empty()) return goal.text;
  return wording("goal_" + std::string{goal_names.at(static_cast<std::size_t>(goal.kind))},
                 {{"target", name_of(wording.content, goal.target)},
                  {"to", name_of(wording.content, goal.to)},
                  {"need", std::to_string(goal.count)}});
}

std::vector<QuestEntry> quest_entries(const Memory& memory, const Wording& wording) {
  std::vector<QuestEntry> active;
  std::vector<QuestEntry> over;
  for (const auto& [id, progress] : memory.quests) {
    const Quest& quest = wording.content.quests.at(id);
    QuestEntry entry{id, quest.title, progress.status, progress.completions};
    if (progress.status != QuestStatus::active) {
      over.push_back(std::move(entry));
      continue;
    }
    const QuestStage& stage = quest.stages[progress.stage];
    entry.stage = static_cast<int>(progress.stage) + 1;
    entry.text = stage.text;
    for (const Goal& goal : stage.goals) {
      entry.goals.push_back({describe(wording, goal), progress.goals.at(goal.key), goal.count});
    }
    active.push_back(std::move(entry));
  }
  active.insert(active.end(), over.begin(), over.end());
  return active;
}

std::string quest_log(const Memory& memory, const Wording& wording) {
  std::string log;
  for (const QuestEntry& entry : quest_entries(memory, wording)) {
    append(log, "\n", heading(wording, entry));
    for (const GoalProgress& goal : entry.goals) {
      append(log, "\n",
             wording("log_goal", {{"text", goal.text},
                                  {"have", std::to_string(goal.have)},
                                  {"need", std::to_string(goal.need)},
                                  {"done", goal.have == goal.need ? "true" : ""}}));
    }
  }
  return log.empty() ? wording("log_empty") : log;
}

}  // namespace hearken::dialogue::detail
