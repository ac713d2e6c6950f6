#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/dialogue/host.hpp"
#include "hearken/dialogue/quest.hpp"
#include "hearken/dialogue/reply.hpp"
#include "hearken/dialogue/script.hpp"
#include "hearken/export.h"
#include "hearken/result.hpp"

namespace hearken::dialogue {

namespace detail {
struct Memory;
}

/// One player's dealings with a script: each character's state and attitude, standing, quests and
/// languages. A copy is independent, so it can serve for UNDO. Use it from one thread at a time.
///
/// A parameter called `id` is an entity's id; every other name is the script's. One that the script
/// lacks is never an error: it reads as zero or empty, and setting it does nothing.
class HEARKEN_API Player {
 public:
  explicit Player(Script script);

  Player(const Player& other);
  Player(Player&& other) noexcept;
  Player& operator=(const Player& other);
  Player& operator=(Player&& other) noexcept;
  ~Player();

  /// Answers speech, an order, or the actions talk, ask_about, ask_for, tell_about, give and show, and
  /// in mid-talk yes and no. Anything else, or anything not meant for a character of the script, gets
  /// no reply and is the host's to handle.
  std::optional<Reply> respond(const Speech& speech, const Host& host = {});
  std::optional<Reply> respond(const Command& command, const Host& host = {});
  /// The same, and it ends the conversation if a result with no reply shows that the parser has.
  std::optional<Reply> respond(const Result& result, const Host& host = {});

  /// Has a character speak first. No reply if they are busy or shun the player.
  std::optional<Reply> greet(std::string_view id, const Host& host = {});
  /// Ends the conversation without a word. An open offer lapses.
  void end_conversation();
  /// The partner's id; empty outside a conversation.
  const std::string& talking_to() const;

  std::vector<QuestNews> record(const Deed& deed, const Host& host = {});
  /// Starts a quest with no offer. No news if it is not open to this player.
  std::vector<QuestNews> start_quest(std::string_view quest, const Host& host = {});
  std::vector<QuestNews> fail_quest(std::string_view quest, const Host& host = {});
  QuestStatus quest_status(std::string_view quest) const;
  /// The stage that it is at, from 1, or 0 unless it is active.
  int quest_stage(std::string_view quest) const;
  /// Every quest that was ever started, the active ones first.
  std::vector<QuestEntry> quests(const Host& host = {}) const;
  /// The same, ready to print for QUESTS.
  std::string quest_log(const Host& host = {}) const;

  std::string state(std::string_view character) const;
  bool remembers(std::string_view fact) const;
  /// Every such fact, in alphabetical order.
  std::vector<std::string> remembered() const;
  void set_fact(std::string_view fact, bool is_so);
  /// From -100 to 100.
  int attitude(std::string_view character) const;
  void set_attitude(std::string_view character, int attitude);
  int standing(std::string_view faction) const;
  void set_standing(std::string_view faction, int standing);
  /// From 0 to `fluent`.
  int skill(std::string_view language) const;
  void set_skill(std::string_view language, int skill);
  /// Speech as this player hears it, by skill and by the single words that they have been taught.
  std::string hear(std::string_view language, std::string_view speech) const;

  /// Everything above, as versioned JSON.
  std::string save() const;
  /// Takes up a saved state, less whatever the script no longer has. Throws LoadError.
  void restore(std::string_view saved);

 private:
  Script script_;
  std::unique_ptr<detail::Memory> memory_;
};

}  // namespace hearken::dialogue
