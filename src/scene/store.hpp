#pragma once

#include <cstdint>
#include <deque>
#include <set>
#include <string_view>

#include "hearken/entity.hpp"
#include "hearken/lexicon.hpp"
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

struct Record {
  Serial serial = 0;
  Serial holder = 0;  ///< 0 for none.
  Serials contents;
  Terms terms;
  Entity entity;
  std::vector<std::string> label_words;
  bool has_plural_label = false;
  bool is_nameless = false;  ///< It has that trait: it holds things, but the player never meets it.

  bool is(std::string_view trait) const { return text::contains(entity.is, trait); }
  bool hides_contents() const { return is("closed") && !is("transparent"); }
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
  /// Both throw LoadError.
  void move(std::string_view id, std::string_view holder);
  void set_trait(std::string_view id, std::string_view trait, bool has);

  const scene::Record* find(std::string_view id) const;
  const scene::Record* find(scene::Serial serial) const {
    const scene::Record& record = records_[serial % most_entities];
    return record.serial == serial && serial != 0 ? &record : nullptr;
  }
  /// Those that the word names or describes, wherever they are. Null for none.
  const scene::Serials* named_by(std::string_view word) const { return text::lookup(index_, word); }
  /// Those whose own `at` puts them near every player.
  const scene::Serials& near_everyone() const { return near_everyone_; }
  /// Those whose own `at` makes them known to every player, but away.
  const scene::Serials& away_from_everyone() const { return away_from_everyone_; }
  const Lexicon& lexicon() const { return lexicon_; }

 private:
  static constexpr std::size_t most_entities = std::size_t{1} << 24U;

  scene::Record& record_of(scene::Serial serial) { return records_[serial % most_entities]; }
  scene::Record& existing(std::string_view id);
  scene::Record& new_record(const Entity& entity);
  scene::Serial checked_holder(const Entity& entity) const;
  void note_position(const scene::Record& record);
  void forget_position(const scene::Record& record);
  std::size_t levels_inside(const scene::Record& record) const;
  void link(const scene::Record& record);
  void unlink(const scene::Record& record);

  Lexicon lexicon_;
  std::deque<scene::Record> records_;
  std::vector<std::size_t> vacancies_;
  text::WordMap<scene::Serial> ids_;
  text::WordMap<scene::Serials> index_;
  scene::Serials near_everyone_;
  scene::Serials away_from_everyone_;
  std::uint64_t arrivals_ = 0;
};

}  // namespace hearken::detail
