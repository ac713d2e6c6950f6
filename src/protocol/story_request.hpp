#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "hearken/dialogue/player.hpp"
#include "hearken/hints/adviser.hpp"
#include "json/budget.hpp"
#include "json/node.hpp"
#include "protocol/shelf.hpp"

namespace hearken::protocol {

/// Something that happened outside talk.
struct Event {
  enum class Kind { visit, defeat, deed, start, fail };
  static constexpr std::array<std::string_view, 5> kind_names{"visit", "defeat", "deed", "start", "fail"};

  std::vector<dialogue::QuestNews> record(dialogue::Player& player, const dialogue::Host& host) const;

  Kind kind;
  std::string id;
};

struct Adjustment {
  void (dialogue::Player::*set)(std::string_view, int);
  std::string id;
  int value;
};

struct HintRequest {
  std::string about;
  bool take = false;
};

struct Hearing {
  dialogue::Language language;
  std::string text;
  std::optional<int> skill;  ///< Unset, it is the player's own.
};

/// All that a request asks of dialogue and hints, checked. Its node belongs to the request's document.
struct StoryRequest {
  std::optional<json::Node> facts;
  bool restart = false;
  std::optional<dialogue::Player> restored_player;
  std::optional<std::vector<hints::Hint>> restored_hints;
  std::size_t restored_bytes = 0;
  std::vector<Adjustment> adjustments;
  std::vector<Event> events;

  bool responds = true;
  std::optional<Command> command;  ///< To respond to, in place of what was typed.
  std::optional<std::string> greeter;
  std::optional<HintRequest> hint;
  bool puzzles = false;
  bool journal = false;
  std::optional<Hearing> hearing;
};

/// `shelf` is what the session will have. Throws LoadError.
StoryRequest read_story_request(const json::Node& request, const Shelf& shelf, json::Budget& budget);

inline constexpr int progress_version = 1;

}  // namespace hearken::protocol
