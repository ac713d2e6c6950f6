#include <algorithm>
#include <fstream>
#include <utility>

#include "hearken/load_error.hpp"
#include "host/conversation.hpp"
#include "host/game.hpp"
#include "host/page.hpp"
#include "host/save_file.hpp"

namespace game {
namespace {

constexpr const char* transcript_name = "last-post.txt";

/// A typed name picks a save in the game's folder, never a path.
std::string save_name(std::string name) {
  std::erase_if(name,
                [](unsigned char each) { return each < 0x80 && std::isalnum(each) == 0 && each != '-'; });
  return "last-post" + (name.empty() ? "" : "-" + name) + ".save";
}

}  // namespace

bool Game::run_meta(const Command& command) {
  const std::string& action = command.action;
  if (action == "undo") {
    undo();
  } else if (action == "save") {
    save(save_name(command.text));
  } else if (action == "restore") {
    restore(save_name(command.text));
  } else if (action == "restart_now") {
    begin();
  } else if (action == "quit_now") {
    if (now_.player.ending.empty()) report_score();
    remark("goodbye");
    quit_ = true;
  } else if (action == "restart" || action == "quit") {
    const Command at_once{.action = action + "_now"};
    if (!now_.player.ending.empty()) return run_meta(at_once);
    confirm(text(action + ".sure"), at_once);
  } else if (action == "status") {
    remark(action);
    report_score();
  } else if (action == "score") {
    report_score();
  } else if (action == "help" || action == "about") {
    remark(action, {{"seed", std::to_string(options_.seed)},
                    {"limit", options_.move_limit > 0 ? std::to_string(options_.move_limit) : ""},
                    {"menus", options_.menus ? "yes" : ""},
                    {"transcript", transcribing_ ? "yes" : ""}});
  } else if (action == "quests") {
    world::Turn turn{content().atlas, now_.things, now_.player, {}, output_};
    remark("quests", {{"log", now_.talk.quest_log(dialogue_host(&turn))}});
  } else if (action == "transcript") {
    const auto state = command.own_slots.find("state");
    transcribing_ = state == command.own_slots.end() ? !transcribing_ : state->second.front() == "on";
    remark(transcribing_ ? "transcript.on" : "transcript.off", {{"file", transcript_name}});
  } else if (action == "menu") {
    end_conversation();
    menu_ = command.text;
  } else {
    return false;
  }
  return true;
}

void Game::undo() {
  if (past_.empty()) return remark("undo.nothing");
  now_ = *past_.back();
  past_.pop_back();
  remark("undo.done");
  resume();
}

void Game::save(const std::string& name) {
  remark(write_save(options_.folder / name, saved()) ? "save.done" : "save.failed", {{"file", name}});
}

void Game::restore(const std::string& name) {
  try {
    load(read_save(options_.folder / name));
  } catch (const hearken::LoadError& error) {
    return remark("restore.refused", {{"file", name}, {"why", text(error.cause())}});
  }
  remark("restore.done", {{"file", name}});
  resume();
}

world::Output Game::go_on_from(Saved saved) {
  load(std::move(saved));
  resume();
  return std::exchange(output_, {});
}

void Game::load(Saved saved) {
  now_ = std::move(saved.position);
  for (hearken::hints::Hint& hint : saved.hints) adviser_.give(std::move(hint));
  past_.clear();
}

void Game::resume() {
  end_conversation();
  menu_.clear();
  world::Turn turn{content().atlas, now_.things, now_.player, {}, output_};
  describe_room(turn);
  if (!now_.player.ending.empty()) remark("ending.choices");
  refresh_scene();
}

void Game::report_score() {
  using hearken::hints::Hint;
  int most = 0;
  for (const auto& each : content().atlas.points) most += each.second;
  const std::vector<Hint>& hints = adviser_.history();
  const auto answers = std::ranges::count(hints, hearken::hints::Rung::command, &Hint::rung);
  const auto unless_zero = [](auto number) { return number > 0 ? std::to_string(number) : ""; };
  remark("score", {{"score", std::to_string(now_.view().score())},
                   {"most", std::to_string(most)},
                   {"turns", std::to_string(now_.player.turns)},
                   {"gold", unless_zero(now_.view().gold())},
                   {"hints", unless_zero(hints.size())},
                   {"answers", unless_zero(answers)}});
}

void Game::report_ending() {
  end_conversation();
  const std::string ending = "ending." + now_.player.ending;
  output_.push_back({world::Passage::Voice::story, now_.view().text(ending)});
  output_.push_back({world::Passage::Voice::heading, text(ending + ".title")});
  report_score();
  remark("ending.choices");
}

void Game::record(std::string_view line) {
  if (!transcribing_) return;
  world::Output exchange = output_;
  exchange.insert(exchange.begin(), {world::Passage::Voice::heading, std::string{"> "}.append(line)});
  const Page page = lay_out(exchange, {}, {});
  std::ofstream file{options_.folder / transcript_name, std::ios::app};
  file << page.text << page.prompt << (page.prompt.empty() ? "" : "\n") << std::flush;
  if (file) return;
  transcribing_ = false;
  remark("transcript.failed", {{"file", transcript_name}});
}

}  // namespace game
