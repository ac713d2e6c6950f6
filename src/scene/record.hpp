#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/entity.hpp"
#include "scene/terms.hpp"
#include "text/word_map.hpp"

namespace hearken::scene {

/// Numbers entities in the order of their arrival, which is scene order. None is used twice. Its low bits
/// say where the record is kept.
using Serial = std::uint64_t;
using Serials = std::set<Serial>;

inline constexpr std::string_view default_self = "me";

inline bool in_scope(At at) { return at == At::held || at == At::worn || at == At::here; }
/// In scope, or present but obscured.
inline bool is_near(At at) { return in_scope(at) || at == At::obscured; }

/// An entity, and what has been worked out from it.
struct Record {
  Serial serial = 0;
  Serial holder = 0;          ///< 0 for none.
  std::uint64_t edition = 0;  ///< New to its store whenever the entity changes.
  Serials contents;
  Terms terms;
  Entity entity;
  std::vector<std::string> label_words;
  bool has_plural_label = false;
  bool is_nameless = false;  ///< It has that trait: it holds things, but the player never meets it.
  bool is_pinned = false;    ///< Some scene may be keeping it where a holder that has gone left it.

  bool is(std::string_view trait) const { return text::contains(entity.is, trait); }
  bool hides_contents() const { return is("closed") && !is("transparent"); }

  /// Works out the terms and the label's words. False until then.
  void read_words(const lexicon::Vocabulary& vocabulary);
  bool has_words() const { return !label_words.empty(); }
  /// An estimate of its memory, beyond its own size, with its places in a store's sets.
  std::size_t bytes() const;
};

Entity default_player();

/// Checks an entity by itself, and puts its label and traits in their standard forms.
/// Throws LoadError, with the field as its place.
void check_and_tidy(Entity& entity);
bool have_same_words(const Entity& one, const Entity& other);

[[noreturn]] void refuse(const Entity& entity, std::string field, std::string cause);
/// The cause that is given for an id that nothing has.
std::string no_such_entity(std::string_view id);

}  // namespace hearken::scene
