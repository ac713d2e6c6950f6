#include <array>
#include <bit>

#include "story/story.hpp"

namespace story::generator {
namespace {

constexpr std::array<const char*, 4> switches{"red_switch", "yellow_switch", "green_switch", "blue_switch"};

/// One bit for each switch that is on.
unsigned setting(const View& view) {
  unsigned bits = 0;
  for (std::size_t i = 0; i < switches.size(); ++i) bits |= view.is(switches.at(i), "on") ? 1U << i : 0U;
  return bits;
}

unsigned wanted(const View& view) { return static_cast<unsigned>(view.value("switch_pattern")); }

void set_up(Turn& turn, Dice& dice) {
  // Neither all off nor all on.
  turn.set("switch_pattern", 1 + dice.below((1U << switches.size()) - 2));
  turn.set("generator_digit", dice.below(10));
}

bool report(Turn& turn) {
  std::vector<std::string> on;
  for (const char* id : switches) {
    if (turn.is(id, "on")) on.push_back(turn.own_text(id, "colour"));
  }
  const int surplus = std::popcount(setting(turn)) - std::popcount(wanted(turn));
  const char* verdict = surplus < 0 ? "too_few" : surplus > 0 ? "too_many" : "misplaced";
  return turn.print(turn.own_text("generator", "setting", {{"list", turn.list(on)}}) + " " +
                    turn.own_text("generator", verdict));
}

bool instead(Turn& turn, const Act& act) {
  if (act.noun == "generator" && act.is({"switch_on", "use", "repair"})) {
    return turn.has("powered") ? turn.tell("generator", "running") : report(turn);
  }
  const bool flips = act.is({"switch", "push", "pull", "turn", "use", "set", "throw"});
  if (!turn.is(act.noun, "switch") || (!flips && !act.is({"switch_on", "switch_off"}))) return false;
  if (turn.has("powered")) return turn.tell("generator", "running");
  const bool on = flips ? !turn.is(act.noun, "on") : act.action == "switch_on";
  turn.change(act.noun, on ? "off" : "on", on ? "on" : "off");
  if (setting(turn) != wanted(turn)) return report(turn);
  turn.set("powered");
  return turn.tell("generator", "starts");
}

void choices(const View& view, const std::string& id, std::vector<Act>& acts) {
  if (id != "generator" && !view.is(id, "switch")) return;
  for (const char* each : switches) acts.push_back({"switch", each});
}

void hint_fields(const View& view, View::Arguments& fields) {
  const auto first_wrong = static_cast<std::size_t>(std::countr_zero(setting(view) ^ wanted(view)));
  fields["switches_on"] = std::to_string(std::popcount(wanted(view)));
  if (first_wrong >= switches.size()) return;
  fields["wrong_switch"] = view.the(switches.at(first_wrong));
  if (view.is(switches.at(first_wrong), "on")) fields["wrongly_on"] = "yes";
}

}  // namespace

Module make() { return {{instead}, set_up, choices, hint_fields}; }

}  // namespace story::generator
