#pragma once

#include "hearken/world.hpp"
#include "realm/store.hpp"

namespace mud {

using ThingList = std::vector<const Thing*>;

/// Everything in play. Each change comes through here, and so reaches both the parser and the store.
/// A reference to a thing lasts until it is destroyed, or another stack is moved onto it.
class Things {
 public:
  /// The fixtures, and whatever the store has of the world. With no store, nothing is kept.
  Things(const Content& content, Store* store);

  hearken::World& entities() { return entities_; }
  const ById<Thing>& all() const { return things_; }
  const Thing* find(std::string_view id) const;
  const Thing& at(const std::string& id) const { return things_.at(id); }

  /// What a room or thing directly holds, oldest first, less what is concealed or for sale.
  ThingList contents(const std::string& holder) const;
  /// What it directly holds that has this trait.
  ThingList contents(const std::string& holder, std::string_view trait) const;
  /// The first thing of a kind that it directly holds.
  const Thing* held(const std::string& holder, std::string_view kind) const;
  /// How many things it holds at any depth, stacks and fixed things aside.
  int load(const std::string& holder) const;
  /// Whether it is the other thing, or inside it at any depth.
  bool is_within(const Thing& thing, const std::string& outer) const;

  /// Makes a thing, and for a creature all that it has. `start` gives its kind and holder, and anything
  /// unusual.
  const Thing& make(ThingState start);
  /// Gives a player a body, with a newcomer's things.
  void make_body(Player& player, const std::string& room);
  /// Gives a player the body that the store has under this id, with all that it held.
  void load_body(Player& player, const std::string& id);
  /// Takes a thing out of play, and leaves what the store has of it as it is.
  void unload(const Thing& thing);
  /// Ends a thing, and whatever it holds.
  void destroy(const Thing& thing);
  /// Takes so many from a stack, or else the whole thing. The part must then be moved or destroyed.
  const Thing& split(const Thing& thing, int count);
  void move(const Thing& thing, const std::string& holder);
  void set(const Thing& thing, const std::string& trait, bool has);
  void set_wounds(const Thing& thing, int wounds);
  void expire_in(const Thing& thing, int ticks);
  /// Gives a fixture the state that it started with.
  void reset(const Thing& thing);

  Tick now() const { return counters_.now; }
  void tick() { ++counters_.now; }

  /// Has a thing and all that it holds saved afresh, as when its owner registers.
  void touch_all(const Thing& thing);
  /// Adds what has changed since the last call. Call it last: it saves the counters with any other change.
  void collect(Changes& changes);

 private:
  ThingList all_in(const std::string& holder) const;
  Thing& edit(const Thing& thing);
  Thing& insert(ThingState state, Player* player = nullptr);
  ThingState numbered(ThingState start);
  void add_fixture(const Kind& kind);
  void load_contents(const std::string& holder);
  void outfit(const Thing& creature);
  void settle(Thing& thing);
  void publish(const Thing& thing);
  bool is_kept(const Thing& thing) const;

  const Content& content_;
  Store* store_;
  hearken::World entities_;
  ById<Thing> things_;
  ById<std::map<std::int64_t, const Thing*>> by_holder_;
  std::int64_t order_ = 0;
  Counters counters_;
  Counters saved_counters_;
  Ids changed_;
  Ids stored_;  // Those in play that the store has.
};

}  // namespace mud
