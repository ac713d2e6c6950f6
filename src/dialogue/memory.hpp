#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "dialogue/content.hpp"
#include "hearken/dialogue/quest.hpp"

namespace hearken::dialogue::detail {

/// What one character knows of the player.
struct Acquaintance {
  std::string state = start_state;
  int attitude = 0;
  bool met = false;
  NameSet discussed{};
};

struct Progress {
  QuestStatus status = QuestStatus::not_started;
  int completions = 0;
  std::size_t stage = 0;
  Table<int> goals{};  ///< The present stage's, by key.
};

struct OpenTalk {
  std::string id{};
  std::string character{};
  std::string offer{};
  std::vector<Pick> numbered{};
};

/// All that changes for one player. A missing entry has the script's starting value.
struct Memory {
  Table<Acquaintance> characters{};
  Table<Progress> quests{};
  Table<int> standing{};
  Table<int> skills{};
  Table<NameSet> words{};  ///< Folded, by language.
  NameSet facts{};
  Table<std::int64_t> uses{};  ///< How often each response has been given, by key.
  OpenTalk talk{};

  Acquaintance& of(const Character& character);
  QuestStatus status_of(std::string_view quest) const;
  int standing_with(const Content& content, std::string_view faction) const;
  int skill_in(const Content& content, std::string_view language) const;
  std::string hear(const Content& content, std::string_view language, std::string_view speech) const;

  /// Each keeps the value within its range.
  void set_attitude(const Character& character, int value);
  void set_standing(std::string_view faction, int value);
  void set_skill(std::string_view language, int value);

  void end_talk(const Content& content);
};

std::string save(const Memory& memory);
Memory restore(const Content& content, std::string_view saved);

}  // namespace hearken::dialogue::detail
