#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hearken/dialogue/reply.hpp"
#include "hearken/hints/adviser.hpp"

namespace hearken::protocol {

/// One of the game's own effects, which the host is to carry out.
struct Effect {
  std::string name;
  std::string argument;
  std::string character;  ///< Empty outside talk.
};

/// How things stand with one player.
struct Journal {
  std::vector<dialogue::QuestEntry> quests;
  std::string log;
  std::map<std::string, int> attitudes;
  std::map<std::string, std::string> states;
  std::map<std::string, int> standing;
  std::map<std::string, int> skills;
  std::vector<std::string> remembered;
  std::vector<hints::Hint> hints;
};

/// All that dialogue and hints add to a result.
struct Tidings {
  std::vector<dialogue::QuestNews> news{};  ///< Of deeds. A reply has its own.
  std::optional<dialogue::Reply> reply{};
  std::vector<Effect> effects{};
  std::optional<hints::Offer> offer{};
  std::optional<std::vector<hints::Subject>> puzzles{};
  std::optional<Journal> journal{};
  std::optional<std::string> heard{};
};

}  // namespace hearken::protocol
