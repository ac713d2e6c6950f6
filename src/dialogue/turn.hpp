#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dialogue/memory.hpp"
#include "dialogue/template.hpp"
#include "hearken/dialogue/reply.hpp"

namespace hearken::dialogue::detail {

/// Words in the script's wording, or a character's own.
struct Wording {
  const Content& content;
  const Host& host;
  const Character* character = nullptr;
  std::string id{};  ///< The character's entity.

  /// Fills in a template from the host's fields, then from `source`.
  std::string fill(const std::string& pattern, const FieldSource& source) const;
  std::string operator()(const std::string& name, const Table<std::string>& fields = {}) const;
};

/// The working state of one call on a Player.
struct Turn {
  /// Templates are filled in last, so that they show the topics that the turn has opened.
  struct Line {
    std::string pattern;
    std::string language;
  };

  const Content& content;
  Memory& memory;
  const Host& host;
  const Character* character = nullptr;  ///< Null outside talk.
  Reply reply{};
  std::string said{};
  bool first_meeting = false;
  std::vector<Line> spoken{};
  Names narrated{};
  NameSet started{};  ///< No quest starts twice in a turn, so effects cannot loop.

  bool allows(const Guard& guard) const;
  /// Runs a response's effects, and queues its words.
  void perform(const Response& response);
  /// Performs one of the "replies".
  void perform(const std::string& stock);
  /// Performs a quest's response, but returns its narration, which belongs with the news.
  std::string perform_aside(const Response& response);

  /// What the player holds of a kind, less what has been taken this turn.
  std::vector<Stack> carried(std::string_view reference) const;
  Tone mood() const;
  Wording wording() const { return {content, host, character, reply.character}; }
  /// A response's field, other than the lists of choices.
  std::string field(const std::string& name) const;
};

int total(const std::vector<Stack>& stacks);
/// Adds a piece to a text, with a separator if neither is empty.
void append(std::string& whole, std::string_view separator, std::string_view piece);

}  // namespace hearken::dialogue::detail
