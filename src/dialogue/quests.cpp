#include "dialogue/quests.hpp"

#include <algorithm>

#include "dialogue/utterance.hpp"
#include "text/word_map.hpp"

namespace hearken::dialogue::detail {
namespace {

using News = QuestNews::Kind;

// A copy, so that a quest which a reward starts gets no credit for the deed that earned the reward.
std::vector<const Quest*> active_quests(const Turn& turn) {
  std::vector<const Quest*> active;
  for (const auto& [id, progress] : turn.memory.quests) {
    if (progress.status == QuestStatus::active) active.push_back(&turn.content.quests.at(id));
  }
  return active;
}

void begin_stage(Progress& progress, const Quest& quest, std::size_t stage) {
  progress.stage = stage;
  progress.goals.clear();
  for (const Goal& goal : quest.stages[stage].goals) progress.goals[goal.key] = 0;
}

/// The news is filed before the responses run, so that it precedes any that their effects make.
void announce(Turn& turn, const Quest& quest, News kind, const std::string& wording,
              std::initializer_list<const Response*> responses) {
  const QuestStage& stage = quest.stages[turn.memory.quests.at(quest.id).stage];
  const std::size_t index = turn.reply.news.size();
  turn.reply.news.push_back({kind, quest.id});
  std::string news;
  for (const Response* response : responses) append(news, "\n", turn.perform_aside(*response));
  append(news, "\n", turn.wording()(wording, {{"title", quest.title}, {"text", stage.text}}));
  turn.reply.news[index].text = std::move(news);
}

void finish_stage(Turn& turn, const Quest& quest, Progress& progress) {
  const Response* ending = &quest.stages[progress.stage].response;
  if (progress.stage + 1 < quest.stages.size()) {
    begin_stage(progress, quest, progress.stage + 1);
    announce(turn, quest, News::advanced, "quest_advanced", {ending});
  } else {
    progress = {.status = QuestStatus::done, .completions = std::min(progress.completions + 1, number_limit)};
    announce(turn, quest, News::completed, "quest_completed", {ending, &quest.completed});
  }
}

/// Adds to each unmet goal what `gain` gives it, out of what it lacks, and tells the player.
void credit(Turn& turn, const Quest& quest, const std::function<int(const Goal&, int lacking)>& gain) {
  Progress& progress = turn.memory.quests.at(quest.id);
  if (progress.status != QuestStatus::active) return;

  std::vector<const Goal*> moved;
  bool all_met = true;
  for (const Goal& goal : quest.stages[progress.stage].goals) {
    int& have = progress.goals[goal.key];
    const int gained = have < goal.count ? gain(goal, goal.count - have) : 0;
    if (gained > 0) moved.push_back(&goal);
    have += gained;
    all_met = all_met && have >= goal.count;
  }
  if (all_met) {
    finish_stage(turn, quest, progress);
    return;
  }
  for (const Goal* goal : moved) {
    const Table<std::string> fields{{"title", quest.title},
                                    {"text", describe(turn.wording(), *goal)},
                                    {"have", std::to_string(progress.goals[goal->key])},
                                    {"need", std::to_string(goal->count)}};
    turn.reply.news.push_back({News::progressed, quest.id, turn.wording()("quest_progressed", fields)});
  }
}

void fail_on(Turn& turn, Goal::Kind kind, const std::string& target, const std::string& to) {
  const auto is_this = [&](const Goal& goal) {
    return goal.kind == kind && goal.target == target && goal.to == to;
  };
  for (const Quest* quest : active_quests(turn)) {
    if (std::ranges::any_of(quest->fails_on, is_this)) fail_quest(turn, *quest);
  }
}

/// Moves up to `wanted` of a kind from `stacks` to the character, and says how many.
int take(Turn& turn, std::vector<Stack>& stacks, const std::string& reference, int wanted) {
  int taken = 0;
  for (Stack& stack : stacks) {
    const int count = std::min(stack.count, wanted - taken);
    if (count == 0 || reference_of(turn.host, stack.id) != reference) continue;
    turn.reply.taken.push_back({stack.id, count});
    stack.count -= count;
    taken += count;
  }
  return taken;
}

}  // namespace

bool is_open(const Turn& turn, const Quest& quest) {
  if (const Progress* progress = text::lookup(turn.memory.quests, quest.id)) {
    if (progress->status == QuestStatus::active) return false;
    if (progress->status == QuestStatus::failed && !quest.retry) return false;
    if (quest.times && progress->completions >= *quest.times) return false;
  }
  return turn.allows(quest.guard);
}

void start_quest(Turn& turn, const Quest& quest) {
  if (!is_open(turn, quest) || !turn.started.insert(quest.id).second) return;
  Progress& progress = turn.memory.quests[quest.id];
  progress.status = QuestStatus::active;
  begin_stage(progress, quest, 0);
  announce(turn, quest, News::accepted, "quest_accepted", {&quest.accepted});
}

void fail_quest(Turn& turn, const Quest& quest) {
  if (turn.memory.status_of(quest.id) != QuestStatus::active) return;
  Progress& progress = turn.memory.quests.at(quest.id);
  progress = {.status = QuestStatus::failed, .completions = progress.completions};
  announce(turn, quest, News::failed, "quest_failed", {&quest.failed});
}

void record_deed(Turn& turn, Goal::Kind kind, const std::string& reference) {
  const auto active = active_quests(turn);
  fail_on(turn, kind, reference, "");
  for (const Quest* quest : active) {
    credit(turn, *quest, [&](const Goal& goal, int /*lacking*/) {
      return goal.kind == kind && goal.target == reference ? 1 : 0;
    });
  }
}

void record_meeting(Turn& turn, const std::vector<Stack>& gifts) {
  const std::string& who = turn.character->id;
  const auto active = active_quests(turn);
  fail_on(turn, Goal::Kind::visit, who, "");

  std::vector<Stack> offered = gifts;
  for (const Quest* quest : active) {
    credit(turn, *quest, [&](const Goal& goal, int lacking) {
      if (goal.kind == Goal::Kind::visit && goal.target == who) return 1;
      if (goal.to != who) return 0;
      std::vector<Stack> held = turn.carried(goal.target);
      if (goal.kind == Goal::Kind::bring)
        return total(held) < lacking ? 0 : take(turn, held, goal.target, lacking);
      // Another goal may have taken the very things on offer.
      return take(turn, offered, goal.target, turn.host.carried ? std::min(lacking, total(held)) : lacking);
    });
  }
}

void record_losses(Turn& turn) {
  for (const Stack& stack : turn.reply.taken) {
    fail_on(turn, Goal::Kind::give, reference_of(turn.host, stack.id), turn.character->id);
  }
}

bool awaits(const Turn& turn, const std::string& reference) {
  for (const Quest* quest : active_quests(turn)) {
    Progress& progress = turn.memory.quests.at(quest->id);
    for (const Goal& goal : quest->stages[progress.stage].goals) {
      const bool is_this =
          goal.kind == Goal::Kind::bring && goal.target == reference && goal.to == turn.character->id;
      if (is_this && progress.goals[goal.key] < goal.count) return true;
    }
  }
  return false;
}

}  // namespace hearken::dialogue::detail
