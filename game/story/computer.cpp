#include <algorithm>
#include <cctype>

#include "story/story.hpp"

namespace story::computer {
namespace {

/// Wrong guesses before the computer gives up on a city.
constexpr int guesses = 3;

const std::vector<std::string>& cities(const View& view) { return view.atlas.lists.at("cities"); }

const std::string& city(const View& view) {
  return cities(view).at(static_cast<std::size_t>(view.value("city")) % cities(view).size());
}

std::string letters(std::string_view text) {
  std::string kept;
  for (const unsigned char each : text) {
    if (std::isalpha(each) != 0) kept += static_cast<char>(std::tolower(each));
  }
  return kept;
}

bool names(std::string_view guess, std::string_view name) {
  return letters(guess).find(letters(name)) != std::string::npos;
}

void set_up(Turn& turn, Dice& dice) {
  turn.set("city", dice.below(cities(turn).size()));
  turn.set("computer_digit", dice.below(10));
}

bool show_clues(Turn& turn) {
  const std::vector<std::string>& clues = turn.atlas.lists.at(city(turn));
  std::string so_far;
  for (int i = 0; i <= std::clamp(turn.value("misses"), 0, guesses - 1); ++i)
    so_far.append(" ").append(clues.at(i));
  return turn.say("terminal.clues", {{"clues", so_far}});
}

bool guess(Turn& turn, const std::string& text) {
  if (names(text, city(turn))) {
    turn.set("city_named");
    return turn.say("terminal.right", {{"name", city(turn)}});
  }
  const auto named = [&](const std::string& egg) { return names(text, egg); };
  if (std::ranges::any_of(turn.atlas.lists.at("easter_egg"), named)) return turn.say("terminal.easter_egg");
  if (turn.value("misses") < guesses - 1) {
    turn.set("misses", turn.value("misses") + 1);
    turn.say("terminal.wrong");
  } else {
    turn.say("terminal.new_city", {{"name", city(turn)}});
    turn.set("city", turn.value("city") % static_cast<int>(cities(turn).size()) + 1);
    turn.set("misses", 0);
  }
  return show_clues(turn);
}

bool instead(Turn& turn, const Act& act) {
  if (!turn.present("computer")) return false;
  const bool typed =
      act.is({"type", "guess", "say"}) && !act.text.empty() && (act.noun.empty() || act.noun == "computer");
  if (!typed && (act.noun != "computer" || !act.is({"examine", "read", "use", "play", "switch_on", "type"})))
    return false;
  if (!turn.has("powered")) return !act.is({"examine", "read", "say"}) && turn.tell("computer", "dead");
  if (turn.has("city_named")) return !act.is({"say"}) && turn.say("terminal.done");
  if (typed) return guess(turn, act.text);
  turn.me().tried.insert("examine computer");
  return turn.say("terminal.greeting") && show_clues(turn);
}

void choices(const View& view, const std::string& id, std::vector<Act>& acts) {
  if (id != "computer" || !view.has("powered") || view.has("city_named")) return;
  for (const std::string& each : cities(view)) acts.push_back({"type", id, {}, each});
}

void hint_fields(const View& view, View::Arguments& fields) {
  fields["city"] = city(view);
  fields["initial"] = city(view).substr(0, 1);
}

}  // namespace

Module make() { return {{instead}, set_up, choices, hint_fields}; }

}  // namespace story::computer
