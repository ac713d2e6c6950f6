#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/entity.hpp"
#include "hearken/lexicon.hpp"

namespace world {

template <typename Value>
using ById = std::map<std::string, Value, std::less<>>;
using Ids = std::set<std::string, std::less<>>;

/// A pile that is split from a stack has the id "KIND#NUMBER", and shares the text of its kind.
inline std::string kind_of(std::string_view id) { return std::string{id.substr(0, id.find('#'))}; }

struct Way {
  hearken::Exit exit;
  std::string barred_by;  ///< A thing that stops anyone passing while it is "barring".
};

struct Room {
  std::string id;
  std::string title;
  std::string name;  ///< As it stands in a sentence.
  bool dark = false;
  bool outdoors = false;
  std::vector<Way> ways;
  std::string prose;  ///< All that can be printed about it.
};

struct Thing {
  hearken::Entity entity;  ///< Its words, and the traits that it starts with.
  std::string start;       ///< The room or thing that first holds it.
  /// The rooms of a thing that never moves and may be in several, such as a door or the sky.
  std::vector<std::string> rooms;
  std::string the;  ///< Its name with the definite article.
  std::string key;
  int price = 0;
  std::vector<std::string> mentions;  ///< What examining it tells the player of.
  std::string prose;                  ///< All that can be printed about it.
};

/// What never changes in a world. Its text is in the lexicon, as messages named "ID.KEY".
struct Atlas {
  hearken::Lexicon lexicon = hearken::Lexicon::english();
  ById<Room> rooms;
  ById<Thing> things;
  ById<int> points;  ///< What each fact is worth.
  ById<std::vector<std::string>> lists;
  Ids messages;

  /// Adds a file of rooms and things. Throws hearken::LoadError.
  void add(std::string_view text, const std::string& source);
  /// Throws hearken::LoadError if anything names a room or thing that no file has added.
  void check() const;
};

}  // namespace world
