#include "hints/planner.hpp"
#include "text/word_map.hpp"

namespace hearken::hints::detail {
namespace {

/// Gives a plan its reason, unless it has a nearer one.
Plan because(Plan plan, std::string_view need, const std::string& wanted, const std::string& lock = {}) {
  if (plan && plan->need.empty()) {
    plan->need = need;
    plan->wanted = wanted;
    plan->lock = lock;
  }
  return plan;
}

}  // namespace

template <typename Make>
Plan Planner::pursue(const std::string& goal, Make make) {
  if (const auto found = known_.find(goal); found != known_.end()) return found->second;
  if (failed_so_far_.contains(goal) || !under_way_.insert(goal).second) {
    ++circles_;
    return std::nullopt;
  }
  const int circles_before = circles_;
  Plan plan = make();
  under_way_.erase(goal);
  if (plan) failed_so_far_.clear();
  if (plan || circles_ == circles_before) {
    known_.emplace(goal, plan);
  } else {
    failed_so_far_.insert(goal);
  }
  return plan;
}

Plan Planner::solve(const Puzzle& puzzle) {
  if (!survey_->pending(puzzle)) return std::nullopt;
  Plan plan = pursue("solve " + puzzle.id, [&] { return plan_solution(puzzle); });
  if (plan && plan->puzzle == nullptr) plan->puzzle = &puzzle;
  return plan;
}

Plan Planner::plan_solution(const Puzzle& puzzle) {
  const bool met = survey_->met(puzzle);
  Plan last = because(act_on(puzzle.at, met ? "solve" : "explore"), met ? "puzzle" : "explore", {});
  if (!last) return last;

  // Every requirement is planned, since any one of them may be impossible.
  Plan first;
  const auto require = [&first](const Plan& plan) {
    if (!first) first = plan;
    return plan.has_value();
  };
  for (const std::string& id : puzzle.after) {
    const Puzzle& earlier = *content_->puzzle(id);
    if (!survey_->solved(earlier) && !require(solve(earlier))) return std::nullopt;
  }
  for (const std::string& tool : puzzle.needs) {
    if (!survey_->thing(tool).carried && !require(because(act_on(tool, "take"), "tool", tool))) {
      return std::nullopt;
    }
  }
  // A lost clue does not make a puzzle impossible.
  for (const std::string& clue : puzzle.clues) {
    if (!first && !survey_->thing(clue).examined) first = because(act_on(clue, "read"), "clue", clue);
  }
  return met && first ? first : last;
}

Plan Planner::clear(const std::string& id) {
  return pursue("clear " + id, [&] { return plan_clearing(id); });
}

Plan Planner::plan_clearing(const std::string& id) {
  const Thing& thing = survey_->thing(id);
  bool is_puzzle = false;
  for (const Puzzle& puzzle : content_->puzzles) {
    if ((puzzle.at != id && !text::contains(puzzle.gives, id)) || survey_->solved(puzzle)) continue;
    is_puzzle = true;
    if (Plan plan = solve(puzzle)) return plan;
  }
  if (!thing.locked) return thing.closed && !is_puzzle ? act_on(id, "open") : std::nullopt;
  if (thing.key.empty()) return std::nullopt;
  if (survey_->thing(thing.key).carried) return act_on(id, "unlock");
  Plan for_key = because(act_on(thing.key, "take"), "key", thing.key, id);
  return for_key && !thing.seen ? because(act_on(id, "explore"), "explore", {}) : for_key;
}

Plan Planner::act_on(const std::string& id, const std::string& action) {
  const Thing& thing = survey_->thing(id);
  Step step{.action = action, .target = id};
  if (thing.withheld || thing.rooms.empty()) return win(id);
  if (!thing.last_seen.empty() && thing.last_seen != survey_->here() &&
      !text::contains(thing.rooms, thing.last_seen)) {
    if (Plan plan = travel({thing.last_seen}, step)) return plan;
  }
  if (!thing.hidden_by.empty()) return uncover(thing.hidden_by);
  return thing.carried ? step : travel(thing.rooms, std::move(step));
}

Plan Planner::win(const std::string& id) {
  for (const Puzzle& puzzle : content_->puzzles) {
    if (!text::contains(puzzle.gives, id)) continue;
    if (Plan plan = solve(puzzle)) return plan;
  }
  return std::nullopt;
}

Plan Planner::uncover(const std::string& hider) {
  const Thing& thing = survey_->thing(hider);
  if (Plan plan = clear(hider); plan || thing.closed || thing.locked) return plan;
  return pursue("search " + hider, [&] { return act_on(hider, "search"); });
}

Plan Planner::travel(const std::vector<std::string>& rooms, Step step) {
  std::set<std::string> impassable;
  while (const auto ways = survey_->route(rooms, impassable)) {
    const auto barred = std::ranges::find_if(*ways, [&](const Way& way) {
      if (way.obstacle.empty()) return false;
      const auto is_at = [&](const Puzzle& each) {
        return each.at == way.obstacle && !survey_->solved(each);
      };
      return !survey_->merely_closed(way.obstacle) || std::ranges::any_of(content_->puzzles, is_at);
    });
    if (barred != ways->end()) {
      if (Plan plan = because(clear(barred->obstacle), "way", barred->obstacle)) return plan;
      impassable.insert(barred->obstacle);
      continue;
    }
    const std::string& end = ways->empty() ? survey_->here() : ways->back().to;
    if (const std::string& light = survey_->room(end).light; !light.empty()) return bring_light(light);
    if (!ways->empty()) {
      step.room = end;
      step.first_way = ways->front();
    }
    return step;
  }
  return std::nullopt;
}

Plan Planner::bring_light(const std::string& light) {
  const auto fetch = [&] { return act_on(light, survey_->thing(light).carried ? "light" : "take"); };
  return because(pursue("light " + light, fetch), "light", light);
}

}  // namespace hearken::hints::detail
