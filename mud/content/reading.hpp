#pragma once

#include "content/content.hpp"
#include "json/node.hpp"

// What the readers of this folder share. A Node knows its file and place, and names them in every complaint.

namespace mud {

using hearken::json::Node;

/// No number in the data is larger, so that sums and products of a few cannot overflow.
inline constexpr int largest_number = 100'000;

int number(const Node& node, int least = 0, int most = largest_number);
/// Leaves `value` alone if the key is absent.
void read_number(const Node& node, std::string_view key, int& value, int least = 0,
                 int most = largest_number);
/// The parts of "one|two".
std::vector<std::string> alternatives(std::string_view text);
/// A list of strings, or one string of alternatives. Empty if the key is absent.
std::vector<std::string> words(const Node& node, std::string_view key);
/// Reads "stab|stabs", if it is there.
void read_verb(const Node& node, std::string& verb, std::string& verbs);
Attributes read_attributes(const Node& node);

/// Returns the id if the table has it, and otherwise complains, with the nearest id that it has.
template <typename Table>
std::string known(const Node& where, std::string_view what, const std::string& id, const Table& table) {
  if (table.contains(id)) return id;
  std::vector<std::string_view> ids;
  for (const auto& entry : table) {
    if constexpr (requires { entry.first; }) {
      ids.emplace_back(entry.first);
    } else {
      ids.emplace_back(entry);
    }
  }
  where.fail(hearken::json::unknown(what, id, ids));
}

/// The numbers of an object whose keys are ids of the table.
template <typename Table>
ById<int> numbers_by_id(const Node& node, std::string_view key, std::string_view what, const Table& table,
                        int least, int most = largest_number) {
  ById<int> numbers;
  for (const auto& [id, value] : node.members(key))
    numbers[known(value, what, id, table)] = number(value, least, most);
  return numbers;
}

/// Ids end up in grammar lines and in the database, so they are plain.
void check_id(const Node& where, const std::string& id);

/// The names that an area may use, which other files declare.
struct Declared {
  Ids rooms{};
  Ids fixtures{};
  Ids made{};  ///< Kinds of which things are made during play.
  Ids factions{};
  Ids languages{};
  Ids quests{};
};

Rules read_rules(const Node& root);
/// `content` needs its lexicon and rules.
Kind read_kind(const Content& content, const Declared& declared, const std::string& id, const Node& node);
/// Reads what a room or thing says, by event or by action.
ById<std::string> read_says(const Content& content, const Node& node);
/// Adds the files of rooms, things and the rest. Any of them may name what another declares.
void read_areas(Content& content, Declared declared, const std::vector<Node>& roots);

}  // namespace mud
