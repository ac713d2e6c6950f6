#pragma once

#include <cstdint>
#include <span>

#include "world/state.hpp"

namespace world {

/// A paragraph for the player.
struct Passage {
  enum class Voice { story, heading, parser, question };

  Voice voice = Voice::story;
  std::string text{};
};
using Output = std::vector<Passage>;

/// One command, with one noun.
struct Act {
  std::string action{};
  std::string noun{};
  std::string second{};
  std::string text{};
  std::string direction{};
  std::string place{};
  std::string fallback{};
  std::string verb{};
  std::int64_t amount = 0;  ///< How many of a stack. Zero for all of it.

  /// Whether the action is one of these.
  bool is(std::initializer_list<std::string_view> actions) const;
};

class Turn;

/// A story's own rules for some part of the world. They keep their state in the player's facts.
struct Rules {
  /// True if it has dealt with the act.
  bool (*instead)(Turn& turn, const Act& act) = nullptr;
  /// Runs once the act is over.
  void (*after)(Turn& turn) = nullptr;
};

/// A view that can change the world and tell the player so.
class Turn : public View {
 public:
  Turn(const Atlas& of, State& now, Player& who, std::span<const Rules> rules, Output& output)
      : View{of, now, who}, things_{now}, me_{who}, rules_{rules}, output_{output} {}

  /// Tries the story's rules, the noun's own reply and the standard action, then the same for the fallback.
  void perform(const Act& act);
  /// Runs every rule's `after`, and notes what the player can now see.
  void settle();

  Player& me() { return me_; }
  ThingState& thing(const std::string& id) { return things_.at(id); }
  void move(const std::string& id, const std::string& to);
  /// Swaps one trait for another. Either may be empty.
  void change(const std::string& id, const std::string& from, const std::string& to);
  void set(const std::string& fact, int number = 1) { me_.facts[fact] = number; }
  /// False, with nothing spent, if the player has too little.
  bool spend(int amount);

  /// Each returns whether it printed anything, so that a rule can end with it.
  bool print(std::string words, Passage::Voice voice = Passage::Voice::story);
  bool say(std::string_view message, Arguments arguments = {}) {
    return print(text(message, std::move(arguments)));
  }
  /// A thing's own message, and failing that the general one with its name as `noun`.
  bool tell(const std::string& id, std::string_view key, Arguments arguments = {});

 private:
  void answer(const Act& act);
  bool attempt(const Act& act);
  /// Leaves a stack with this many, and the rest in a pile beside it.
  void split(const std::string& id, int amount);
  /// Adds to a stack any piles of its kind that lie beside it.
  void gather(const std::string& id);

  State& things_;
  Player& me_;
  std::span<const Rules> rules_;
  Output& output_;
};

}  // namespace world
