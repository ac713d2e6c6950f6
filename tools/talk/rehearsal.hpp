#pragma once

#include <map>
#include <set>

#include "hearken/dialogue/player.hpp"
#include "hearken/review.hpp"
#include "hearken/session.hpp"
#include "shared/console.hpp"
#include "talk/talk.hpp"

namespace hearken::tools {

/// Stands in for a game, so that a script can be played without one. A copy is independent.
class Rehearsal {
 public:
  /// Throws LoadError.
  explicit Rehearsal(const TalkOptions& options);

  /// Reads the files again, and keeps the player's progress. Throws LoadError, and then nothing has changed.
  void reload();
  /// Plays one typed line, and prints what comes of it.
  void play(const std::string& line);
  void greet(const std::string& id);
  /// Has the game tell the player's quests something, and prints the news.
  void report(const std::function<std::vector<dialogue::QuestNews>(const dialogue::Host&)>& tell);
  void hand_over(const std::string& thing, int count);
  /// Takes up to so many from the player, to a holder or else to the floor.
  void take_away(const dialogue::Stack& stack, const std::string& holder);

  /// It is good for as long as this rehearsal stays where it is.
  dialogue::Host host();
  std::vector<dialogue::Stack> carried() const;
  /// The ids of the entities that play the script's characters.
  Words people() const;
  /// The scene's entities, and the things that the script names.
  Words things() const;

  Review review;
  dialogue::Player player;
  Scene scene;
  Session session;
  std::set<std::string>
      conditions;  ///< Those that hold: a name for every argument, or a name and one argument.
  std::map<std::string, std::string> fields;
  std::map<std::string, dialogue::Activity> activities;
  Trace trace;  ///< Of the last reply.
  bool explains_all = false;

 private:
  Rehearsal(const TalkOptions& options, const Lexicon& lexicon);
  dialogue::Script load_script();
  void set_stage(const dialogue::Script& script);
  void show(const dialogue::Reply& reply);
  void show_effects();
  void act_for_the_game(const Result& result);

  const TalkOptions* options_;
  std::vector<std::string> effects_;
};

/// What the script calls an entity: "rat" for "rat#17".
std::string reference_to(std::string_view id);

}  // namespace hearken::tools
