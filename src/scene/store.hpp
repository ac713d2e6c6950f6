#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <string_view>

#include "hearken/lexicon.hpp"
#include "scene/record.hpp"
#include "scene/viewers.hpp"

namespace hearken::detail {

/// Entities and the index of their words. A change costs about as much as that one entity's words.
class Store {
 public:
  /// An entity by id, as it will be once some changes are made; null for none.
  using Lookup = std::function<const Entity*(std::string_view id)>;

  /// What a word that is new to the index adds to it.
  static constexpr std::size_t index_entry_bytes = 128;

  explicit Store(Lexicon lexicon);

  /// Each throws LoadError, with the entity's field as its place. An empty holder is none.
  void put(Entity entity);
  void move(std::string_view id, std::string_view holder);
  void set_trait(std::string_view id, std::string_view trait, bool has);
  /// No scene comes to see more than it did, and none loses sight of what the entity held.
  bool remove(std::string_view id);

  // put() in steps, so that many changes can be checked before any is made. Only the first two throw.

  /// Its words are read only if they are not those that the store has for its id.
  scene::Record prepare(Entity entity) const;
  void check_holder(const Entity& entity, const Lookup& lookup) const;
  /// If its holder is a new one, it has none until attach().
  scene::Serial install(scene::Record prepared);
  void attach(scene::Serial serial);
  /// Lets it follow its holder again in the scenes where a removal had pinned it.
  void unpin(scene::Serial serial);
  /// Makes it the last in scene order, under a new serial.
  scene::Serial renumber(scene::Serial serial);

  const scene::Record* find(std::string_view id) const;
  const scene::Record* find(scene::Serial serial) const {
    const scene::Record& record = records_[serial % most_entities];
    return record.serial == serial && serial != 0 ? &record : nullptr;
  }
  /// In scene order.
  std::vector<const Entity*> entities() const;
  std::size_t size() const { return ids_.size(); }
  /// It goes up whenever any entity may have changed.
  std::uint64_t changes() const { return changes_; }
  /// An estimate of its memory, without the lexicon.
  std::size_t bytes() const;

  /// Those that the word names or describes, wherever they are. Null for none.
  const scene::Serials* named_by(std::string_view word) const { return text::lookup(index_, word); }
  /// Those whose own `at` puts them near every player.
  const scene::Serials& near_everyone() const { return near_everyone_; }
  /// Those whose own `at` makes them known to every player, but away.
  const scene::Serials& away_from_everyone() const { return away_from_everyone_; }

  const Lexicon& lexicon() const { return lexicon_; }
  /// Takes up its lexicon with a further layer.
  void grow_lexicon(Lexicon layered);
  /// Whether this is its lexicon, or was before a layer was added.
  bool has_had(const Lexicon& lexicon) const;

  scene::Viewers& viewers() { return viewers_; }

 private:
  static constexpr std::size_t most_entities = std::size_t{1} << 24U;

  /// Every change to a record starts here.
  scene::Record& record_of(scene::Serial serial) {
    ++changes_;
    return records_[serial % most_entities];
  }
  scene::Record& existing(std::string_view id);
  scene::Record& new_record(const Entity& entity);
  std::size_t levels_inside(const scene::Record& record) const;
  void pass_contents_on(const scene::Record& record);
  void note_position(const scene::Record& record);
  void forget_position(const scene::Record& record);
  void index_words(const scene::Record& record);
  void forget_words(const scene::Record& record);

  Lexicon lexicon_;
  std::vector<std::weak_ptr<const LexiconData>> earlier_lexicons_;
  std::deque<scene::Record> records_;
  std::vector<std::size_t> vacancies_;
  text::WordMap<scene::Serial> ids_;
  text::WordMap<scene::Serials> index_;
  scene::Serials near_everyone_;
  scene::Serials away_from_everyone_;
  std::uint64_t arrivals_ = 0;
  std::uint64_t editions_ = 0;
  std::uint64_t changes_ = 0;
  std::size_t record_bytes_ = 0;
  scene::Viewers viewers_;
};

}  // namespace hearken::detail
