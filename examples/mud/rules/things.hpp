#pragma once

#include "hearken/scene.hpp"
#include "hearken/world.hpp"
#include "world/turn.hpp"

namespace mud {

/// Everything in play. Each change comes through here, and so reaches the one hearken::World.
class Things {
 public:
  explicit Things(world::Atlas atlas);

  const world::Atlas& atlas() const { return atlas_; }
  const world::State& state() const { return state_; }
  hearken::World& entities() { return entities_; }
  world::View view(const world::Player& who) const { return {atlas_, state_, who}; }
  /// The same, for questions that are about nobody in particular.
  world::View view() const { return view(nobody_); }

  /// Makes a thing of a kind, and returns its id.
  std::string make(const std::string& kind, const std::string& holder, int count = 1);
  /// Makes a player's body. Only `scene` is told what it carries, so that nobody else can name that.
  std::string make_body(const std::string& name, const std::string& room, hearken::Scene& scene);
  /// Removes a thing, and whatever it holds.
  void destroy(std::string id);
  /// Takes so many from a stack, or else the whole thing, and returns the id of that part.
  std::string split(const std::string& id, int count);
  void move(const std::string& id, const std::string& holder);
  /// Gives a thing the traits that it started with.
  void reset(const std::string& id);
  /// Runs one of the world model's standard actions.
  world::Output perform(world::Player& who, const world::Act& act);

  /// What a room or thing holds, oldest first: the order in which the parser counts 2.RAT.
  std::vector<std::string> contents(const std::string& holder) const;
  std::vector<std::string> of_kind(const std::string& kind, const std::string& holder) const;

  void tick() { ++now_; }
  /// Ticks since it last changed.
  long age(const std::string& id) const { return now_ - records_.at(id).changed; }

 private:
  struct Record {
    long serial = 0;
    long changed = 0;
    hearken::Scene* carrier = nullptr;
  };

  std::string copy_kind(const std::string& kind, const std::string& holder, int count);
  void settle(const std::string& id);
  void publish(const std::string& id);

  world::Atlas atlas_;
  world::State state_;
  hearken::World entities_;
  world::ById<Record> records_;
  world::ById<hearken::Scene*> scenes_;  // By body.
  world::Player nobody_;
  long serial_ = 0;
  long now_ = 0;
};

}  // namespace mud
