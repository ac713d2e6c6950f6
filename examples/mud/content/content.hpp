#pragma once

#include "hearken/dialogue/script.hpp"
#include "world/atlas.hpp"

namespace mud {

/// The numbers of one kind of thing. Most are zero for most kinds.
struct Stats {
  int health = 0;  ///< Someone who has `damage` but no health cannot be killed.
  int damage = 0;  ///< The most that one of its blows does, or what a weapon adds to the player's.
  int experience = 0;
  int gold = 0;
  std::string loot{};
  int standing = 0;  ///< The change for killing a creature, or for attacking a person.
  int heals = 0;
  std::string teaches{};  ///< A language, when it is first read.
  int skill = 0;
};

/// Keeps a place stocked with one kind of thing.
struct Spawn {
  std::string kind{};
  std::string in{};
  int most = 1;
  int count = 1;        ///< The size of each stack.
  int delay = 0;        ///< Ticks before a missing one is replaced.
  std::string quest{};  ///< If set, it is there only while someone is at this quest's first stage.
};

/// A gesture such as BOW: "bow", "bows", "to".
struct Social {
  std::string you{};
  std::string they{};
  std::string at{};
};

struct Life {
  std::string start{};
  int starting_gold = 0;
  std::string tutorial{};
  std::string faction{};
  std::string language{};
  world::ById<std::string> areas{};  ///< By room.
  world::ById<Stats> kinds{};
  std::vector<Spawn> spawns{};
  world::ById<Social> socials{};  ///< By action.
};

/// The JSON files of this folder, loaded and checked. Every player shares them.
struct Content {
  world::Atlas atlas;  ///< Rooms, things, and the one Lexicon.
  Life life;
  hearken::dialogue::Script script;

  const Stats& stats(std::string_view id) const;
  /// Whether this is a kind of which things are made during play.
  bool can_make(std::string_view kind) const;
};

/// `host` names the conditions and effects that the script may use. Throws hearken::LoadError.
Content load_content(const hearken::dialogue::Host& host);

}  // namespace mud
