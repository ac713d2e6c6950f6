#pragma once

#include <deque>
#include <filesystem>

#include "hearken/hints/adviser.hpp"
#include "hearken/session.hpp"
#include "host/content.hpp"
#include "host/save_file.hpp"
#include "world/viewpoint.hpp"

namespace game {

struct Options {
  std::uint32_t seed = 0;
  int move_limit = 0;  ///< Zero for none.
  bool menus = false;
  std::filesystem::path folder = ".";  ///< For saves and transcripts.
};

/// An answer that a host with buttons can offer.
struct Choice {
  std::string label;
  std::string line;  ///< What to play for it.
};

/// One play of The Last Post: lines in, passages out. It does not touch the terminal, and can be copied.
class Game {
 public:
  explicit Game(Options options);

  world::Output start();
  world::Output play(std::string_view line);
  /// The last words, when the input ends.
  world::Output leave();

  bool has_quit() const { return quit_; }
  std::string prompt() const { return session_.talking_to().empty() ? "> " : ">> "; }
  hearken::Completions complete(std::string_view partial) const {
    return session_.complete(partial, viewpoint_.scene());
  }
  const Position& position() const { return now_; }
  /// The answers to the open question, or else what can be said in the conversation.
  std::vector<Choice> choices() const;

  /// For a host that saves after every turn. Neither says a word about saving.
  Saved saved() const { return {now_, adviser_.history()}; }
  world::Output go_on_from(Saved saved);

 private:
  using Command = hearken::Command;
  using Arguments = hearken::Message::Arguments;

  // game.cpp: from a parser's result to the world.
  void begin();
  void take_up(hearken::Result result);
  void take_turn(const hearken::Result& result);
  void act(world::Turn& turn, const hearken::Result& result);
  void refresh_scene();
  void choose_grammar();
  void end_conversation();
  std::string text(std::string_view message, Arguments arguments = {}) const;
  void remark(std::string_view message, Arguments arguments = {});
  /// Each puts a question of the game's own. An answer stands for one of the commands.
  void ask(const std::string& question, std::vector<hearken::Option> options);
  /// Here a yes takes the first option.
  void offer(const std::string& question, std::vector<hearken::Option> options);
  void confirm(const std::string& question, Command if_yes);

  // meta.cpp: commands about the game, which take no turn. False for any other.
  bool run_meta(const Command& command);
  void undo();
  void save(const std::string& name);
  void restore(const std::string& name);
  void load(Saved saved);
  void resume();
  void report_score();
  void report_ending();
  void record(std::string_view line);

  // hinting.cpp
  bool run_hint(const Command& command);
  void ask_for_hint(const Command& command);
  void offer_hint(const std::string& about);

  // menus.cpp
  void show_menu();

  Options options_;
  Position now_;
  std::deque<std::shared_ptr<const Position>> past_;
  hearken::hints::Adviser adviser_;
  hearken::Session session_;
  world::Viewpoint viewpoint_;
  world::Output output_;

  std::optional<hearken::Question> question_;  // The parser's or the game's, if the last line left one open.
  std::vector<Command> answers_;               // To the game's own open question.
  bool offers_first_ = false;
  hearken::hints::Offer offer_;
  std::optional<std::string> hinted_;  // What the last hint was offered about.
  std::vector<hearken::dialogue::Choice> talk_choices_;
  std::string menu_;  // The thing whose menu is open.
  bool transcribing_ = false;
  bool quit_ = false;
};

}  // namespace game
