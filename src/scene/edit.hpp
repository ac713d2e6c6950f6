#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "json/budget.hpp"
#include "scene/scene_data.hpp"

namespace hearken::scene {

/// Changes to a scene that are made together or not at all. Each is checked against those before it and
/// throws LoadError, and nothing changes until apply(). The work is in proportion to what changes.
class Edit {
 public:
  /// `lexicon` names the directions, and `budget` pays for what is added. All three outlive the edit.
  Edit(detail::SceneData& scene, const Lexicon& lexicon, json::Budget& budget)
      : scene_{scene}, lexicon_{lexicon}, budget_{budget} {}

  /// From here on, the scene has only the entities that are put. A shared world keeps the rest, unplaced.
  void forget_entities() { starts_afresh_ = true; }
  /// The same for all the other parts.
  void forget_parts();

  /// As Scene::add. Its holder may come later, so call check_holder() once all have been put.
  void put(Entity entity);
  /// After forget_entities(), as put() of one that the store has just as it is. `at` is the one that it would
  /// give.
  void keep(const Record& record, std::optional<At> at);
  void check_holder(std::string_view id) const;
  void set_traits(std::string_view id, const std::vector<std::pair<std::string, bool>>& traits);
  /// As Scene::move. Call check_holder() once all have been moved.
  void move(std::string_view id, std::string_view holder);
  /// It is done after all the entities have been put and moved.
  void remove(std::string_view id);
  void place(std::string_view id, std::optional<At> at);

  void set_self(std::string id);
  void set_exits(std::vector<Exit> exits);
  void set_places(std::vector<Place> places);
  void set_back(std::string_view direction);
  void set_topics(std::vector<Topic> topics);
  void set_sets(std::vector<std::string> sets);
  void set_text(std::string_view text);

  /// As it will be. Null if there will be none.
  const Entity* find(std::string_view id) const;
  /// The same, but it throws. `place` is for the error.
  const Entity& existing(std::string_view id, std::string place = {}) const;
  /// Whether it has been put or changed.
  bool touches(std::string_view id) const { return numbers_.contains(id); }

  bool sets_topics() const { return topics_.has_value(); }

  void apply();

 private:
  struct Entry {
    const Entity& entity() const { return (prepared ? *prepared : *kept).entity; }

    std::unique_ptr<Record> prepared;
    const Record* kept = nullptr;  ///< The store's own, unless one is prepared.
    bool is_placed = false;        ///< Otherwise it keeps the placement that it has.
    std::optional<At> at{};
    bool is_moved = false;
  };

  Entry& entry_for(const std::string& id);
  Entry& stage(Entity entity);
  bool has_placement(std::string_view id) const;
  std::string direction_named(std::string_view written, std::string place) const;
  void apply_entities();
  void drop_all_but(std::vector<Serial> kept);
  void apply_parts();

  detail::SceneData& scene_;
  const Lexicon& lexicon_;
  json::Budget& budget_;

  bool starts_afresh_ = false;
  std::vector<Entry> entries_;
  text::WordMap<std::size_t> numbers_;  ///< Of the entries, by id.
  std::vector<std::string> removed_in_order_;
  text::WordSet removed_;
  std::vector<std::pair<std::string, std::optional<At>>> placed_;

  std::optional<std::string> self_;
  bool forgets_exits_ = false;
  std::optional<std::vector<Exit>> exits_;
  std::optional<std::vector<Place>> places_;
  std::optional<std::string> back_;
  std::optional<std::vector<Topic>> topics_;
  std::optional<std::vector<std::string>> sets_;
  std::optional<std::string> text_;
  text::WordSet prose_;
};

}  // namespace hearken::scene
