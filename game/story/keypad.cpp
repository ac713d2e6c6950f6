#include <algorithm>
#include <array>

#include "story/story.hpp"

namespace story::keypad {
namespace {

constexpr std::size_t code_length = 3;

/// The journal orders the digits by where they come from, which stays right when two are alike.
std::array<std::string, code_length> sources(const View& view) {
  std::array<std::string, code_length> order{"computer", "generator", "lockbox"};
  for (int i = view.value("code_order") % 6; i > 0; --i) std::ranges::next_permutation(order);
  return order;
}

std::string code(const View& view) {
  std::string digits;
  for (const std::string& source : sources(view)) digits += std::to_string(view.value(source + "_digit"));
  return digits;
}

void set_up(Turn& turn, Dice& dice) { turn.set("code_order", dice.below(6)); }

bool try_code(Turn& turn, const std::string& digits) {
  if (digits == code(turn)) {
    turn.change("steel_door", "locked", {});
    turn.change("steel_door", "closed", "open");
    turn.set("code_accepted");
    return turn.tell("keypad", "right");
  }
  if (turn.has("warned")) {
    turn.me().ending = "sealed";
    return true;
  }
  turn.set("warned");
  return turn.tell("keypad", "warning");
}

/// Digits may come one at a time. Those so far are kept behind a leading 1, so that zeros count.
bool press(Turn& turn, std::string digits) {
  if (turn.has("code_accepted")) return turn.tell("keypad", "done");
  if (digits.size() == 1 && turn.has("keyed"))
    digits.insert(0, std::to_string(turn.value("keyed")).substr(1));
  turn.me().facts.erase("keyed");
  if (digits.size() == code_length) return try_code(turn, digits);
  if (digits.empty() || digits.size() > code_length) return turn.tell("keypad", "three_digits");
  turn.set("keyed", std::stoi("1" + digits));
  return turn.tell("keypad", "so_far", {{"digits", digits}});
}

bool instead(Turn& turn, const Act& act) {
  if (act.noun == "journal" && act.is({"examine", "read", "open", "consult", "search", "look_in"})) {
    const auto order = sources(turn);
    turn.me().tried.insert("examine journal");
    return turn.tell(
        "journal", "examine",
        {{"first", turn.the(order[0])}, {"second", turn.the(order[1])}, {"third", turn.the(order[2])}});
  }
  if (!act.is({"type", "set", "guess"}) || !turn.present("keypad")) return false;
  std::string digits = act.text;
  std::erase_if(digits, [](char each) { return each < '0' || each > '9'; });
  const bool meant =
      act.noun == "keypad" || act.noun == "steel_door" || (act.noun.empty() && !digits.empty());
  return meant && press(turn, digits);
}

void choices(const View& view, const std::string& id, std::vector<Act>& acts) {
  if (id != "keypad" || view.has("code_accepted")) return;
  // In this order, each digit but zero has its own number in the menu.
  for (int i = 1; i <= 10; ++i) acts.push_back({"type", id, {}, std::to_string(i % 10)});
}

void hint_fields(const View& view, View::Arguments& fields) { fields["code"] = code(view); }

}  // namespace

Module make() { return {{instead}, set_up, choices, hint_fields}; }

}  // namespace story::keypad
