#include "protocol/house.hpp"

#include <fmt/format.h>

#include "hearken/load_error.hpp"
#include "lexicon/lexicon_data.hpp"
#include "scene/scene_data.hpp"

namespace hearken::protocol {
namespace {

using detail::Access;

void check_room(std::size_t count, std::size_t most, const char* what) {
  if (count >= most)
    throw LoadError{"request", what, fmt::format("the limit of {} {}s is reached", most, what)};
}

bool has_nothing_to_keep(const Realm& realm) {
  // Every world has the stand-in for its players.
  return realm.members.empty() && Access::data(realm.world).size() == 1 && realm.layers.empty() &&
         realm.shelf.empty();
}

}  // namespace

// Everything is made from the first lexicon and then takes up the layers, so that all of it belongs together.

std::unique_ptr<Seat> House::new_seat(const std::string& name, bool stays) const {
  if (stays) check_room(seats.size(), options.max_sessions, "session");
  return std::make_unique<Seat>(
      Seat{name, Session{layers.origin(), options.settings}, Scene{layers.origin()}});
}

std::unique_ptr<Realm> House::new_realm(const std::string& name) const {
  check_room(realms.size(), options.max_sessions, "world");
  return std::make_unique<Realm>(Realm{name, World{layers.origin()}, scene::Layers{layers.origin()}});
}

void House::move(Seat& seat, Realm* realm) {
  if (realm == seat.realm) return;
  if (realm != nullptr) realm->members.insert(&seat);
  if (Realm* left = std::exchange(seat.realm, realm)) {
    left->members.erase(&seat);
    if (has_nothing_to_keep(*left)) end(*left);
  }
}

void House::end(Seat& seat) {
  move(seat, nullptr);
  ledger.recount(seat.counted_bytes, 0);
  if (const auto found = seats.find(seat.name); found != seats.end()) seats.erase(found);
}

void House::end(Realm& realm) {
  while (!realm.members.empty()) {
    Seat& member = **realm.members.begin();
    member.scene = Scene{layers.origin()};
    member.topics_script.reset();
    member.hosts_topics = 0;
    member.realm = nullptr;
    realm.members.erase(&member);
    recount(member);
  }
  ledger.recount(realm.counted_bytes, 0);
  realms.erase(realms.find(realm.name));
}

void House::recount(Seat& seat) {
  ledger.recount(seat.counted_bytes, empty_tenant_bytes + 2 * seat.name.size() +
                                         Access::data(seat.scene).bytes() + seat.alias_bytes +
                                         seat.memory_bytes + (seat.story ? seat.story->bytes() : 0) +
                                         (seat.recall ? seat.recall->bytes() : 0));
  if (Realm* realm = seat.realm)
    ledger.recount(realm->counted_bytes,
                   empty_tenant_bytes + 2 * realm->name.size() + Access::data(realm->world).bytes());
}

std::size_t House::room(std::size_t wanted) {
  const auto left = [this] { return options.max_memory - std::min(options.max_memory, ledger.held()); };
  if (left() < wanted) ledger.sweep();
  return left();
}

}  // namespace hearken::protocol
