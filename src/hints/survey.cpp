#include "hints/survey.hpp"
#include "text/word_map.hpp"

namespace hearken::hints::detail {

const Thing& Survey::thing(const std::string& id) {
  const auto [entry, is_new] = things_.try_emplace(id);
  if (is_new) entry->second = view_->thing(id).value_or(Thing{});
  return entry->second;
}

const Room& Survey::room(const std::string& id) {
  const auto [entry, is_new] = rooms_.try_emplace(id);
  if (is_new) entry->second = view_->room(id);
  return entry->second;
}

bool Survey::pending(const Puzzle& puzzle) const {
  return !solved(puzzle) && (puzzle.only_if.empty() || view_->holds(puzzle.only_if)) &&
         (puzzle.unless.empty() || !view_->holds(puzzle.unless));
}

std::optional<std::vector<Way>> Survey::route(const std::vector<std::string>& rooms,
                                              const std::set<std::string>& impassable) {
  struct Arrival {
    std::string_view from;
    const Way* way;  // Null at the start.
  };
  using Cost = std::pair<int, int>;  // Barriers, then commands.
  std::multimap<Cost, Arrival> frontier{{{0, 0}, {{}, nullptr}}};
  std::map<std::string_view, Arrival> reached;
  while (!frontier.empty()) {
    const auto [cost, arrival] = *frontier.begin();
    frontier.erase(frontier.begin());
    const std::string& at = arrival.way != nullptr ? arrival.way->to : here_;
    if (!reached.emplace(at, arrival).second) continue;
    if (text::contains(rooms, at)) {
      std::vector<Way> ways;
      for (Arrival step = arrival; step.way != nullptr; step = reached.at(step.from))
        ways.push_back(*step.way);
      std::ranges::reverse(ways);
      return ways;
    }
    for (const Way& way : room(at).ways) {
      if (reached.contains(way.to) || impassable.contains(way.obstacle)) continue;
      const bool blocked = !way.obstacle.empty();
      const bool barrier = blocked && !merely_closed(way.obstacle);
      frontier.emplace(Cost{cost.first + (barrier ? 1 : 0), cost.second + (blocked ? 2 : 1)},
                       Arrival{at, &way});
    }
  }
  return std::nullopt;
}

}  // namespace hearken::hints::detail
