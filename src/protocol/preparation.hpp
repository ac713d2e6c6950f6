#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "json/budget.hpp"
#include "protocol/house.hpp"
#include "protocol/request.hpp"
#include "scene/edit.hpp"
#include "session/memory.hpp"

namespace hearken::protocol {

/// All that a request changes before the player's line is read: first checked, and then made as a whole.
class Preparation {
 public:
  /// Checks it all and changes nothing. `budget` pays for what would be added. Throws LoadError.
  Preparation(House& house, Seat& seat, const Request& request, json::Budget& budget);

  /// It can fail only for want of memory.
  void commit(Tidings& tidings);

  /// What the session has, from the server, its world and its own.
  const Shelf& shelf() const { return shelf_; }
  const StoryRequest& story() const { return story_; }

 private:
  void choose_realm();
  void stack_layers();
  void restack(scene::Layers& layers, const Lexicon& base, Audience audience);
  void stock_shelf();
  void read_settings();
  void edit_scene();
  void read_memory();
  session::Memory read_state(const json::Node& state) const;

  void commit_realm();
  void commit_scene();
  void note_entities();
  void add_topics(bool has_new_topics);
  void commit_memory();

  Scene& scene() { return new_scene_ ? *new_scene_ : seat_.scene; }
  /// The lexicon by which the scene's labels and directions are read.
  const Lexicon& scenes_lexicon() const { return (realms_layers_ ? *realms_layers_ : own_layers_).top(); }

  House& house_;
  Seat& seat_;
  const Request& request_;
  json::Budget& budget_;

  Realm* realm_ = nullptr;
  std::unique_ptr<Realm> new_realm_;
  std::optional<Scene> new_scene_;
  Audience audience_ = Audience::session;
  scene::Layers servers_layers_;
  std::optional<scene::Layers> realms_layers_;
  scene::Layers own_layers_;
  Shelf given_;
  Shelf shelf_;
  std::optional<Settings> settings_;
  std::optional<scene::Edit> edit_;
  std::optional<session::Memory> memory_;
  std::size_t memory_bytes_ = 0;
  std::vector<std::string> mentioned_;
  std::optional<std::string> partner_;
  StoryRequest story_;
};

}  // namespace hearken::protocol
