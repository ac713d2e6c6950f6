#pragma once

#include <nlohmann/json.hpp>

#include "shared/console.hpp"

namespace hearken::tools {

/// Stands in for a game's world. It is the protocol's "facts", and changes them as play would.
class Model {
 public:
  using Json = nlohmann::json;

  explicit Model(Json facts);
  /// One room with these things in plain sight, but for those that a puzzle gives.
  static Model for_book(const Json& book, const Words& things);

  const Json& facts() const { return facts_; }
  /// The ids under "rooms" or "things".
  Words ids(const char* table) const;
  /// Its name, or if the world lacks it, one made from its id.
  std::string name_of(const std::string& thing) const;
  /// The name of the room that it is in, or else of the player's.
  std::string place_of(const std::string& thing) const;

  // Each takes ids that exist, and does as it is told wherever the player is.
  void go(const std::string& room);
  void see(const std::string& thing);
  void examine(const std::string& thing);
  void take(const std::string& thing);
  void drop(const std::string& thing);
  void unlock(const std::string& thing);
  void open(const std::string& thing);
  void search(const std::string& thing);
  void light(const std::string& thing);
  void solve(const Json& puzzle);
  void set_condition(const std::string& name, bool holds) { facts_["conditions"][name] = holds; }
  void set_field(const std::string& name, const std::string& value) { facts_["fields"][name] = value; }
  /// Applies a JSON merge patch. Throws LoadError, and then nothing has changed.
  void change(const std::string& patch);

 private:
  void look_around();
  void clear_ways_of(const std::string& obstacle);

  Json facts_;
};

/// The strings of a list that may be absent or null.
Words strings_at(const nlohmann::json& object, const char* key);

}  // namespace hearken::tools
