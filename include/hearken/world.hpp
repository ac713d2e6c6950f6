#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "hearken/entity.hpp"
#include "hearken/export.h"
#include "hearken/lexicon.hpp"

namespace hearken {

namespace detail {
class Store;
}

/// A store of entities that many players' scenes share. Copies refer to the same store.
/// Any number of threads may parse while nobody changes it.
class HEARKEN_API World {
 public:
  explicit World(Lexicon lexicon);

  /// Adds an entity, or replaces the one with its id. Its `at` holds for every scene that does not say
  /// otherwise; with neither `at` nor `in`, it is hidden until a scene places it.
  /// Throws LoadError if the id or label is empty, the holder is unknown, or it would hold itself.
  void put(Entity entity);

  /// Puts an entity in another holder, or with "" in none, and takes away its `at`. Throws LoadError as put()
  /// does.
  void move(std::string_view id, std::string_view holder);

  /// Gives an entity a trait or takes it away. Throws LoadError if there is no such entity.
  void set_trait(std::string_view id, std::string_view trait, bool has);

  /// Removes an entity, and says whether it was there. What it held passes to its own holder,
  /// but stays as each scene last saw it until it is moved or placed. If the entity was closed, those things
  /// are left hidden, with no holder.
  bool remove(std::string_view id);

  /// Null if there is none. Valid until that entity is replaced or removed.
  const Entity* find(std::string_view id) const;
  /// All of them, in scene order. Each is valid as for find().
  std::vector<const Entity*> entities() const;

  /// Adds a lexicon layer during play, for every scene of this world and every session that reads one.
  /// Throws LoadError.
  void add_layer(std::string_view json, std::string_view source = "layer", JsonLimits limits = {});
  /// The one that it was made with, under any layers added since.
  Lexicon lexicon() const;

 private:
  friend detail::Access;

  std::shared_ptr<detail::Store> data_;
};

}  // namespace hearken
