#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/entity.hpp"
#include "hearken/export.h"
#include "hearken/lexicon.hpp"
#include "hearken/world.hpp"

namespace hearken {

namespace detail {
struct SceneData;
}

/// One player's view: what is where, the ways out, and what can be talked about.
/// A change that is not valid throws LoadError and leaves the scene as it was.
class HEARKEN_API Scene {
 public:
  /// A scene with entities of its own, which a copy does not share.
  explicit Scene(Lexicon lexicon);
  /// A light view of a shared world. Adding, removing, moving and setting traits through it change that
  /// world.
  explicit Scene(World& world);

  /// Reads the scene format. `source` names the text in errors.
  static Scene from_json(Lexicon lexicon, std::string_view json, std::string_view source = "scene",
                         JsonLimits limits = {});
  static Scene from_file(Lexicon lexicon, const std::filesystem::path& file, JsonLimits limits = {});

  Scene(const Scene& other);
  Scene(Scene&& other) noexcept;
  Scene& operator=(const Scene& other);
  Scene& operator=(Scene&& other) noexcept;
  ~Scene();

  /// Replaces all of the scene, as from_json reads it. Only the words of what has changed are indexed.
  void set_json(std::string_view json, std::string_view source = "scene", JsonLimits limits = {});
  /// The same for the entities alone, which may hold one another in any order. A shared world keeps those
  /// that are not listed, but this scene no longer places them.
  void set_entities(std::vector<Entity> entities);

  /// Adds an entity, or replaces the one with its id. Its `at` is for this scene alone. Without
  /// one it follows its holder or is here, except that a replacement with the same `in` stays where it was.
  void add(Entity entity);
  /// Removes an entity, from the shared world too, and says whether it was there. See World::remove for what
  /// it held.
  bool remove(std::string_view id);
  /// Puts an entity in another holder, in the shared world too. From then on it follows that holder.
  /// With "" it has none, and is here unless this scene has placed it.
  void move(std::string_view id, std::string_view holder);
  /// Gives an entity a trait or takes it away, in the shared world too.
  void set_trait(std::string_view id, std::string_view trait, bool has);
  /// Null if there is none. Ask at() for where it is.
  const Entity* find(std::string_view id) const;
  /// Every entity, in scene order: hidden ones too, and in a shared world all of that world's.
  std::vector<const Entity*> entities() const;
  /// Those that the player can act on now, in scene order.
  std::vector<const Entity*> in_scope() const;

  /// Says where an entity is for this player. With no value, it follows its holder again.
  /// Held or worn, it is no longer in its holder.
  void place(std::string_view id, std::optional<At> at);
  /// Where an entity is, holders considered. One that does not exist is hidden.
  At at(std::string_view id) const;

  /// The entity that is the player. By default "me", which every scene has.
  void set_self(std::string id);
  /// Until this is called, the parser assumes nothing about the ways out.
  void set_exits(std::vector<Exit> exits);
  void set_places(std::vector<Place> places);
  /// The direction of the previous location; empty for none.
  void set_back(std::string_view direction);
  void set_topics(std::vector<Topic> topics);
  /// Enables these named sets of grammar lines, and no others.
  void set_sets(std::vector<std::string> sets);
  /// Prose that the player has been shown. Its words are known words.
  void set_text(std::string_view text);

  const std::string& self() const;
  std::vector<Exit> exits() const;
  std::vector<Place> places() const;
  const std::string& back() const;
  const std::vector<Topic>& topics() const;
  const std::vector<std::string>& sets() const;
  const std::string& text() const;

  /// As World::add_layer, and for the shared world if there is one.
  void add_layer(std::string_view json, std::string_view source = "layer", JsonLimits limits = {});
  Lexicon lexicon() const;

 private:
  friend detail::Access;

  std::unique_ptr<detail::SceneData> data_;
};

}  // namespace hearken
