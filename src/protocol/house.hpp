#pragma once

#include <memory>
#include <string>
#include <unordered_set>

#include "hearken/server.hpp"
#include "hearken/session.hpp"
#include "protocol/ledger.hpp"
#include "protocol/recall.hpp"
#include "protocol/shelf.hpp"
#include "protocol/story.hpp"
#include "scene/layers.hpp"
#include "text/word_map.hpp"

namespace hearken::protocol {

struct Seat;

/// A shared world, and what has been given for all who play in it.
struct Realm {
  std::string name;
  World world;
  scene::Layers layers;
  Shelf shelf{};
  std::unordered_set<Seat*> members{};
  std::size_t counted_bytes = 0;
};

/// All that is kept for one session of the protocol.
struct Seat {
  std::string name;
  Session session;
  Scene scene;
  Realm* realm = nullptr;
  Shelf shelf{};
  /// Each is null until it is needed.
  std::unique_ptr<Story> story{};
  std::unique_ptr<Recall> recall{};
  /// The scene's topics are the host's, and after them this script's.
  std::shared_ptr<const LoadedScript> topics_script{};
  std::size_t hosts_topics = 0;

  std::size_t alias_bytes = 0;
  std::size_t memory_bytes = 0;  ///< Of the largest state or question that the host has given it.
  std::size_t counted_bytes = 0;
};

/// Everything that a server holds.
struct House {
  House(Lexicon lexicon, ServerOptions server_options)
      : options{std::move(server_options)}, layers{std::move(lexicon)} {}

  /// Each is not yet part of the house. Throws LoadError if there are too many.
  std::unique_ptr<Seat> new_seat(const std::string& name, bool stays) const;
  std::unique_ptr<Realm> new_realm(const std::string& name) const;

  /// Moves a seat to a realm, or with null to none. It keeps its scene, which the caller must replace.
  void move(Seat& seat, Realm* realm);
  void end(Seat& seat);
  /// Its members stay, each with an empty scene of its own.
  void end(Realm& realm);
  /// Brings the ledger up to date with a seat and its realm.
  void recount(Seat& seat);
  /// What the total leaves. It is exact only if that is less than `wanted`.
  std::size_t room(std::size_t wanted);

  ServerOptions options;
  Ledger ledger;
  scene::Layers layers;
  Shelf shelf;
  text::WordMap<std::unique_ptr<Realm>> realms;
  text::WordMap<std::unique_ptr<Seat>> seats;
};

/// What a session or a world takes before it has been given anything.
inline constexpr std::size_t empty_tenant_bytes = 3072;

}  // namespace hearken::protocol
