#include "world/state.hpp"

#include <algorithm>
#include <deque>

namespace world {

State starting_state(const Atlas& atlas) {
  State state;
  for (const auto& [id, thing] : atlas.things) {
    state[id] = {thing.start, {thing.entity.is.begin(), thing.entity.is.end()}, thing.entity.count};
  }
  return state;
}

bool View::is(std::string_view id, std::string_view trait) const {
  const auto found = state_.find(id);
  return found != state_.end() && found->second.traits.contains(trait);
}

bool View::portable(const std::string& id) const {
  return !is(id, "scenery") && !is(id, "fixed") && !is(id, "person");
}

bool View::within(const std::string& id, const std::string& outer) const {
  return state_.contains(id) && (holder(id) == outer || within(holder(id), outer));
}

std::vector<std::string> View::contents(const std::string& id) const {
  std::vector<std::string> ids;
  for (const auto& [each, thing] : state_) {
    if (thing.holder == id && !thing.traits.contains("concealed")) ids.push_back(each);
  }
  return ids;
}

std::string View::held_of_kind(std::string_view kind) const {
  for (const std::string& id : contents(player_.id)) {
    if (kind_of(id) == kind) return id;
  }
  return {};
}

std::vector<std::string> View::rooms_of(const std::string& id) const {
  const std::string& outer = holder(id);
  if (outer.empty()) return atlas.things.at(id).rooms;
  return state_.contains(outer) ? rooms_of(outer) : std::vector{outer};
}

bool View::is_in(const std::string& id, const std::string& room) const {
  const std::string& outer = holder(id);
  if (outer.empty()) return std::ranges::count(atlas.things.at(id).rooms, room) > 0;
  return outer == room || (state_.contains(outer) && is_in(outer, room));
}

std::string View::hidden_by(const std::string& id) const {
  const std::string& outer = holder(id);
  if (!state_.contains(outer)) return {};
  if (std::string further = hidden_by(outer); !further.empty()) return further;
  return is(id, "concealed") || (is(outer, "closed") && !is(outer, "transparent")) ? outer : "";
}

bool View::lit(const std::string& room) const {
  return !atlas.rooms.at(room).dark || std::ranges::any_of(state_, [&](const auto& entry) {
    const auto& [id, thing] = entry;
    return thing.traits.contains("light") && thing.traits.contains("on") && hidden_by(id).empty() &&
           (is_in(id, room) || within(id, player_.id));
  });
}

std::vector<std::string> View::visible() const {
  const std::string& at = here();
  const bool light = lit(at);
  std::vector<std::string> ids;
  for (const auto& [id, thing] : state_) {
    if (is_in(id, at) && hidden_by(id).empty() && (light || id == player_.id || held(id))) ids.push_back(id);
  }
  return ids;
}

const Way* View::way(std::string_view direction) const {
  for (const Way& each : room().ways) {
    if (each.exit.direction == direction) return &each;
  }
  return nullptr;
}

std::string View::obstacle(const Way& way) const {
  if (is(way.barred_by, "barring")) return way.barred_by;
  return is(way.exit.door, "closed") ? way.exit.door : "";
}

ById<std::string> View::bearings() const {
  ById<std::string> first_steps{{here(), ""}};
  for (std::deque<std::string> queue{here()}; !queue.empty(); queue.pop_front()) {
    const std::string& so_far = first_steps.at(queue.front());
    for (const Way& each : atlas.rooms.at(queue.front()).ways) {
      if (player_.visited.contains(each.exit.to) &&
          first_steps.emplace(each.exit.to, so_far.empty() ? each.exit.direction : so_far).second) {
        queue.push_back(each.exit.to);
      }
    }
  }
  first_steps.erase(here());
  return first_steps;
}

bool View::tried(const std::string& action, const std::string& id) const {
  return player_.tried.contains(action + " " + id);
}

int View::score() const {
  int total = 0;
  for (const auto& [fact, points] : atlas.points) total += has(fact) ? points : 0;
  return total;
}

int View::gold() const {
  int total = 0;
  for (const std::string& id : contents(player_.id)) total += is(id, "gold") ? state_.at(id).count : 0;
  return total;
}

std::string View::text(std::string_view message, Arguments arguments) const {
  for (const auto& [fact, number] : player_.facts) arguments.emplace(fact, std::to_string(number));
  return atlas.lexicon.message(message, std::move(arguments)).text;
}

std::string View::own_text(const std::string& id, std::string_view key, Arguments arguments) const {
  const std::string message = (kind_of(id) + ".").append(key);
  if (!atlas.messages.contains(message)) return {};
  if (const auto found = state_.find(id); found != state_.end()) {
    for (const std::string& trait : found->second.traits) arguments.emplace(trait, "yes");
    arguments.emplace("count", std::to_string(found->second.count));
    if (found->second.count == 1) arguments.emplace("one", "yes");
  }
  return text(message, std::move(arguments));
}

std::string View::a(const std::string& id) const {
  if (std::string own = own_text(id, "listed"); !own.empty()) return own;
  const hearken::Entity& entity = atlas.things.at(id).entity;
  return entity.article ? the(id) : atlas.lexicon.message("a", {{"label", entity.label}}).text;
}

std::string View::list(const std::vector<std::string>& items) const {
  std::string so_far;
  for (const std::string& item : items) {
    const char* message = &item == &items.back() ? "list.last" : "list.more";
    so_far = so_far.empty() ? item : atlas.lexicon.message(message, {{"list", so_far}, {"item", item}}).text;
  }
  return so_far;
}

}  // namespace world
