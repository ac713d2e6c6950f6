#pragma once

#include <cstdint>
#include <set>
#include <string_view>
#include <unordered_map>

#include "hearken/entity.hpp"
#include "hearken/lexicon.hpp"
#include "scene/terms.hpp"
#include "text/word_map.hpp"

namespace hearken::scene {

/// Numbers entities in the order of their arrival, which is scene order. None is used twice.
using Serial = std::uint64_t;
using Serials = std::set<Serial>;

inline constexpr std::string_view default_self = "me";

inline bool in_scope(At at) { return at == At::held || at == At::worn || at == At::here; }
/// In scope, or present but obscured.
inline bool is_near(At at) { return in_scope(at) || at == At::obscured; }

struct Record {
  Entity entity;
  Serial serial = 0;
  Serial holder = 0;  ///< 0 for none.
  Serials contents;
  Terms terms;
  std::vector<std::string> label_words;

  bool is(std::string_view trait) const { return text::contains(entity.is, trait); }
};

}  // namespace hearken::scene

namespace hearken::detail {

/// Entities and the index of their words. A change costs about as much as that one entity's words.
class Store {
 public:
  explicit Store(Lexicon lexicon);

  /// Throws LoadError, with the entity's field as its place.
  const scene::Record& put(Entity entity);
  bool remove(std::string_view id);
  /// Throws LoadError.
  void set_trait(std::string_view id, std::string_view trait, bool has);

  const scene::Record* find(std::string_view id) const;
  const scene::Record* find(scene::Serial serial) const { return text::lookup(records_, serial); }
  /// Those that the word names or describes, wherever they are. Null for none.
  const scene::Serials* named_by(std::string_view word) const { return text::lookup(index_, word); }
  /// Those whose own `at` puts them near every player.
  const scene::Serials& near_everyone() const { return near_everyone_; }
  const Lexicon& lexicon() const { return lexicon_; }

 private:
  scene::Serial checked_holder(const Entity& entity) const;
  void link(const scene::Record& record);
  void unlink(const scene::Record& record);

  Lexicon lexicon_;
  std::unordered_map<scene::Serial, scene::Record> records_;
  text::WordMap<scene::Serial> ids_;
  text::WordMap<scene::Serials> index_;
  scene::Serials near_everyone_;
  scene::Serial last_serial_ = 0;
};

}  // namespace hearken::detail
