#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/trace.hpp"

namespace hearken::dialogue {

/// One use of a host's condition, effect or template field.
struct Call {
  std::string character{};  ///< The id of who is being talked to; empty outside talk.
  std::string argument{};   ///< What follows the name in the script: "brass_key" in "give brass_key".
};

/// An entity, or so many of a stack such as gold.
struct Stack {
  std::string id{};
  int count = 1;

  bool operator==(const Stack&) const = default;
};

/// What a character is doing. All but the first make them brush the player off.
enum class Activity { idle, resting, fighting, fighting_player };

/// The game, as one player's talk sees it. Everything is optional. Nothing keeps a Host past the call
/// that it is given to, and loading looks only at what is set, without calling any of it.
struct Host {
  std::string player_id = "me";
  std::string player_name{};

  /// By the names that the script uses. One of these hides a built-in of the same name.
  std::map<std::string, std::function<bool(const Call&)>> conditions{};
  std::map<std::string, std::function<void(const Call&)>> effects{};
  std::map<std::string, std::function<std::string(const Call&)>> fields{};

  /// What the script calls an entity, such as "rat" for "rat#17", so that the name outlives a respawn.
  /// Unset, it is the entity's id.
  std::function<std::string(std::string_view id)> reference{};
  /// Unset, everyone is idle.
  std::function<Activity(std::string_view id)> activity{};
  /// What the player holds. A script with a `bring` goal or a `carrying` condition needs it.
  std::function<std::vector<Stack>()> carried{};

  /// If it is set, each reply adds to its `rules` which one answered, and why others did not.
  Trace* trace = nullptr;
};

}  // namespace hearken::dialogue
