#pragma once

#include "world/atlas.hpp"

namespace world {

struct ThingState {
  std::string holder{};  ///< A room or a thing. Empty if it is out of play or has rooms of its own.
  Ids traits{};
  int count = 1;

  bool operator==(const ThingState&) const = default;
};

/// Where everything is now. Any number of players may share one.
using State = ById<ThingState>;

/// One player's body, knowledge and progress.
struct Player {
  std::string id = "me";     ///< The thing that is their body, and holds what they carry.
  ById<std::string> seen{};  ///< The room where each known thing was last seen, if it has been.
  Ids visited{};
  Ids tried{};  ///< "ACTION THING".
  std::string came_from{};
  ById<int> facts{};  ///< What a story's rules remember.
  int turns = 0;
  std::string ending{};

  bool operator==(const Player&) const = default;
};

State starting_state(const Atlas& atlas);

/// The world as it stands for one player: what is where, and what can be seen and reached.
class View {
 public:
  View(const Atlas& of, const State& now, const Player& who) : atlas{of}, state_{now}, player_{who} {}

  const Atlas& atlas;
  const State& state() const { return state_; }
  const Player& player() const { return player_; }

  const std::string& here() const { return holder(player_.id); }
  const Room& room() const { return atlas.rooms.at(here()); }
  const std::string& holder(const std::string& id) const { return state_.at(id).holder; }
  /// False for anything that is not a thing.
  bool is(std::string_view id, std::string_view trait) const;
  bool portable(const std::string& id) const;
  bool held(const std::string& id) const { return holder(id) == player_.id && !is(id, "concealed"); }
  bool within(const std::string& id, const std::string& outer) const;
  /// What a thing or room directly holds, less anything concealed.
  std::vector<std::string> contents(const std::string& id) const;

  /// Something of this kind that the player holds, if any.
  std::string held_of_kind(std::string_view kind) const;

  /// Empty if it is out of play.
  std::vector<std::string> rooms_of(const std::string& id) const;
  bool is_in(const std::string& id, const std::string& room) const;
  /// The outermost closed container or hiding place around it, if any.
  std::string hidden_by(const std::string& id) const;
  /// Whether the player could see there, with what they carry.
  bool lit(const std::string& room) const;
  /// Here and not hidden, though perhaps in the dark.
  bool present(const std::string& id) const { return is_in(id, here()) && hidden_by(id).empty(); }
  std::vector<std::string> visible() const;

  const Way* way(std::string_view direction) const;
  /// The shut door or guard in a way, if any.
  std::string obstacle(const Way& way) const;
  /// The first direction toward each other visited room, through visited rooms.
  ById<std::string> bearings() const;

  bool has(std::string_view fact) const { return player_.facts.contains(fact); }
  /// Zero if it is not set.
  int value(const std::string& fact) const { return has(fact) ? player_.facts.at(fact) : 0; }
  bool tried(const std::string& action, const std::string& id) const;
  int score() const;
  int gold() const;

  using Arguments = hearken::Message::Arguments;
  /// A message, which may use any fact as a field.
  std::string text(std::string_view message, Arguments arguments = {}) const;
  /// A thing's or room's own message, which may also use its traits. Empty if it has none.
  std::string own_text(const std::string& id, std::string_view key, Arguments arguments = {}) const;
  /// "the lamp" and "a lamp".
  const std::string& the(const std::string& id) const { return atlas.things.at(id).the; }
  std::string a(const std::string& id) const;
  /// "one, two and three".
  std::string list(const std::vector<std::string>& items) const;

 private:
  const State& state_;
  const Player& player_;
};

}  // namespace world
