#pragma once

#include <filesystem>
#include <optional>

#include "hearken/dialogue/script.hpp"
#include "hearken/lexicon.hpp"
#include "rules/combat.hpp"

namespace mud {

/// What a kind of creature is like in a fight, and what it has.
struct Creature {
  int level = 1;
  int size = 0;
  int health = 0;  ///< With none, it cannot be killed.
  int experience = 0;
  Attributes attributes{};
  ById<int> skills{};
  std::vector<Attack> attacks{};
  std::vector<std::string> uses{};  ///< The kinds that it wields and wears.
  ById<int> carries{};              ///< How many of each kind.
  std::vector<std::string> sells{};
  ById<int> standing{};  ///< By faction: the change for killing it, or for attacking one that cannot die.
};

/// What all the things of one kind share.
struct Kind {
  std::string id{};
  hearken::Entity entity{};  ///< Its words.
  Ids traits{};              ///< Those that never change.
  Ids state{};               ///< Those that it starts with, and may lose.
  ById<std::string> says{};  ///< By action or event.
  /// A fixture is the only thing of its kind. It stands for good in a room or fixture, or between two rooms.
  std::vector<std::string> places{};
  std::string key{};
  int price = 0;

  std::optional<Attack> weapon{};
  int shield = 0;  ///< The sides of its die in a bash.
  int defence = 0;
  int armour = 0;
  Ids covers{};
  int heals = 0;
  ById<int> teaches{};  ///< By language.
  std::optional<Creature> creature{};

  bool is_fixture() const { return !places.empty(); }
};

struct Room {
  std::string id{};
  std::string title{};
  std::string zone{};  ///< A shout carries this far.
  ById<std::string> says{};
  std::vector<hearken::Exit> exits{};
  std::string prose{};  ///< All that can be printed about it.
};

/// Keeps a place stocked with one kind of thing.
struct Spawn {
  std::string kind{};
  std::string in{};
  int most = 1;
  int count = 1;        ///< The size of each stack.
  int delay = 0;        ///< Ticks before what is missing is replaced.
  std::string quest{};  ///< If set, it is this quest's boss, and there only while someone is at `stage`.
  int stage = 1;
};

/// What the game adds to a quest of the script.
struct Quest {
  int level = 1;
  int experience = 0;
  int most_level = 0;  ///< If set, it fails for a player who passes this level.
};

/// A gesture such as BOW: "bow", "bows", "to".
struct Social {
  std::string you{};
  std::string they{};
  std::string at{};
};

struct HelpPage {
  std::vector<std::string> words{};  ///< The first is its title.
  std::string text{};
  bool admin = false;
};

/// What a newcomer gets.
struct Start {
  std::string room{};
  std::string language{};
  std::string quest{};
};

/// All that never changes in a game, loaded and checked. Every player shares it.
struct Content {
  hearken::Lexicon lexicon;
  hearken::dialogue::Script script;
  Rules rules{};
  Start start{};
  ById<Room> rooms{};
  ById<Kind> kinds{};
  ById<Spawn> spawns{};
  ById<Quest> quests{};
  ById<Social> socials{};  ///< By action.
  std::vector<HelpPage> help{};
  Ids factions{};

  /// Whether this is a kind of which things are made during play.
  bool can_make(std::string_view kind) const;
};

/// The kinds that the game itself makes.
inline const std::string player_kind = "player";
inline const std::string corpse_kind = "corpse";
inline const std::string gold_kind = "gold";

/// Loads the built-in folders, `core` and `curdmouth`, and then these. One with the name of a built-in folder
/// takes its place. `host` names the conditions and effects that dialogue may use. Throws hearken::LoadError.
Content load_content(const std::vector<std::filesystem::path>& folders, const hearken::dialogue::Host& host);

}  // namespace mud
