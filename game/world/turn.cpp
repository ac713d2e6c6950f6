#include "world/turn.hpp"

#include <algorithm>

#include "world/actions.hpp"

namespace world {

bool Act::is(std::initializer_list<std::string_view> actions) const {
  return std::ranges::find(actions, action) != actions.end();
}

void Turn::perform(const Act& act) {
  if (act.noun.empty()) return answer(act);
  me_.tried.insert(act.action + " " + act.noun);
  const int count = state().at(act.noun).count;
  if (act.amount > count) {
    tell(act.noun, "stack.too_few", {{"count", std::to_string(count)}});
    return;
  }
  if (act.amount > 0 && act.amount < count) split(act.noun, static_cast<int>(act.amount));
  answer(act);
  gather(act.noun);
}

// The part that is acted on keeps the id, so that IT follows it.
void Turn::split(const std::string& id, int amount) {
  for (auto& [other, pile] : things_) {
    if (!pile.holder.empty() || kind_of(other) != kind_of(id)) continue;
    thing(other) = thing(id);
    pile.count -= amount;
    thing(id).count = amount;
    return;
  }
}

void Turn::gather(const std::string& id) {
  if (holder(id).empty()) return;
  for (const std::string& other : contents(holder(id))) {
    if (other == id || kind_of(other) != kind_of(id)) continue;
    thing(id).count += thing(other).count;
    move(other, {});
    me_.seen.erase(other);
  }
}

void Turn::answer(const Act& act) {
  if (attempt(act)) return;
  Act other = act;
  other.action = act.fallback;
  if (!other.action.empty() && attempt(other)) return;

  Arguments arguments{{"verb", act.verb}};
  if (!act.noun.empty()) arguments["noun"] = the(act.noun);
  if (is(act.noun, "person")) arguments["person"] = "yes";
  for (const std::string& action : {act.action, act.fallback}) {
    if (atlas.messages.contains("default." + action) && say("default." + action, arguments)) return;
  }
  say("default", arguments);
}

bool Turn::attempt(const Act& act) {
  for (const Rules& each : rules_) {
    if (each.instead != nullptr && each.instead(*this, act)) return true;
  }
  if (look_about(*this, act)) return true;
  if (print(own_text(act.noun.empty() ? here() : act.noun, act.action + act.direction))) return true;
  return handle(*this, act) || walk(*this, act);
}

void Turn::settle() {
  for (const Rules& each : rules_) {
    if (each.after != nullptr) each.after(*this);
  }
  me_.visited.insert(here());
  if (lit(here())) {
    for (auto& [id, room] : me_.seen) {
      if (room == here()) room.clear();
    }
  }
  for (const std::string& id : visible()) me_.seen[id] = here();
}

void Turn::move(const std::string& id, const std::string& to) {
  ThingState& moved = thing(id);
  moved.holder = to;
  moved.traits.erase("worn");
  moved.traits.erase("concealed");
}

void Turn::change(const std::string& id, const std::string& from, const std::string& to) {
  thing(id).traits.erase(from);
  if (!to.empty()) thing(id).traits.insert(to);
}

bool Turn::spend(int amount) {
  if (gold() < amount) return false;
  for (const std::string& id : contents(me_.id)) {
    if (!is(id, "gold")) continue;
    const int paid = std::min(amount, thing(id).count);
    amount -= paid;
    if (paid == thing(id).count) {
      move(id, {});
    } else {
      thing(id).count -= paid;
    }
  }
  return true;
}

bool Turn::print(std::string words, Passage::Voice voice) {
  if (words.empty()) return false;
  // A sentence may open with a name such as "the lamp".
  if (words.front() >= 'a' && words.front() <= 'z')
    words.front() = static_cast<char>(words.front() - 'a' + 'A');
  output_.push_back({voice, std::move(words)});
  return true;
}

bool Turn::tell(const std::string& id, std::string_view key, Arguments arguments) {
  arguments.emplace("noun", the(id));
  return print(own_text(id, key, arguments)) || say(key, arguments);
}

}  // namespace world
