#include "host/game.hpp"

#include <utility>

#include "host/conversation.hpp"

namespace game {
namespace {

using Voice = world::Passage::Voice;

constexpr std::size_t undo_depth = 100;

/// How many of a stack are meant. A number beside any other thing is a code, a page or the like.
std::int64_t amount_of(const hearken::Command& command, const std::string& noun) {
  if (noun.empty() || content().atlas.things.at(noun).entity.count == 1) return 0;
  const auto counted = command.counts.find(noun);
  if (counted != command.counts.end()) return counted->second;
  return command.counts.empty() ? command.number.value_or(0) : 0;
}

world::Act act_for(const hearken::Command& command, const std::string& noun) {
  std::string text = command.text;
  if (text.empty() && command.number) text = std::to_string(*command.number);
  if (text.empty() && !command.own_slots.empty()) text = command.own_slots.begin()->second.front();
  return {.action = command.action,
          .noun = noun,
          .second = command.second.empty() ? "" : command.second.front(),
          .text = std::move(text),
          .direction = command.direction,
          .place = command.place,
          .fallback = command.fallback,
          .verb = command.verb,
          .amount = amount_of(command, noun)};
}

/// Whoever a room's description has just named, for HIM and HER.
std::vector<std::string> people_with(const world::View& view) {
  std::vector<std::string> ids = view.contents(view.here());
  std::erase_if(ids, [&](const std::string& id) { return !view.is(id, "person") || id == view.player().id; });
  return ids;
}

}  // namespace

Game::Game(Options options)
    : options_{std::move(options)},
      adviser_{content().book},
      session_{content().atlas.lexicon},
      viewpoint_{content().atlas} {
  viewpoint_.scene().set_topics(content().script.topics());
}

world::Output Game::start() {
  begin();
  if (options_.menus) show_menu();
  return std::exchange(output_, {});
}

void Game::begin() {
  now_ = {};
  past_.clear();
  adviser_ = hearken::hints::Adviser{content().book};
  session_.reset();
  menu_.clear();
  hinted_.reset();
  world::Turn turn{content().atlas, now_.things, now_.player, content().rules, output_};
  story::Dice dice{options_.seed};
  for (const story::Module& each : content().modules) {
    if (each.set_up != nullptr) each.set_up(turn, dice);
  }
  turn.print(text("title"), Voice::heading);
  remark(options_.menus ? "instructions.menus" : "instructions");
  turn.say("opening");
  describe_room(turn);
  turn.settle();
  refresh_scene();
}

world::Output Game::play(std::string_view line) {
  question_.reset();
  hearken::Result result = session_.parse(line, viewpoint_.scene());
  for (bool more = true; more;) {
    more = result.more;
    take_up(std::move(result));
    more = more && answers_.empty() && !quit_ && now_.player.ending.empty();
    result = more ? session_.next(viewpoint_.scene()) : hearken::Result{};
  }
  if (options_.menus && !quit_ && (output_.empty() || output_.back().voice != Voice::question)) show_menu();
  record(line);
  return std::exchange(output_, {});
}

world::Output Game::leave() {
  if (!quit_) run_meta({.action = "quit_now"});
  return std::exchange(output_, {});
}

void Game::take_up(hearken::Result result) {
  if (result.message)
    output_.push_back({result.question() != nullptr ? Voice::question : Voice::parser, result.message->text});
  if (const hearken::Question* question = result.question()) {
    question_ = *question;
    return;
  }

  const std::vector<Command> answers = std::exchange(answers_, {});
  if (const Command* answer = result.command(); answer != nullptr && !answers.empty()) {
    if (offers_first_ && answer->action == "no") return remark("dismissed");
    if (answer->action == "choose" || (offers_first_ && answer->action == "yes"))
      result.meaning = answers.at(static_cast<std::size_t>(answer->number.value_or(1) - 1));
  }
  const Command* command = result.command();
  if (command == nullptr && result.speech() == nullptr) return;
  if (command != nullptr && command->actor.empty() && (run_meta(*command) || run_hint(*command))) return;
  if (!now_.player.ending.empty()) return remark("ending.choices");
  if (command != nullptr && command->action == "talk_choice") {
    result.meaning = hearken::Speech{.text = command->text, .to = command->noun.front()};
  }
  take_turn(result);
}

void Game::take_turn(const hearken::Result& result) {
  const bool is_free =
      result.command() != nullptr && world::Act{result.command()->action}.is({"inventory", "exits"});
  if (!is_free) {
    past_.push_back(std::make_shared<const Position>(now_));
    if (past_.size() > undo_depth) past_.pop_front();
    ++now_.player.turns;
  }
  world::Turn turn{content().atlas, now_.things, now_.player, content().rules, output_};
  const int score = turn.score();
  const std::string room = turn.here();
  act(turn, result);
  turn.settle();
  if (!session_.talking_to().empty() && !turn.present(session_.talking_to())) end_conversation();
  if (turn.score() > score) remark("score.up", {{"points", std::to_string(turn.score() - score)}});

  const int moves_left = options_.move_limit - now_.player.turns;
  if (options_.move_limit > 0 && now_.player.ending.empty() && !is_free) {
    if (moves_left <= 0) now_.player.ending = "late";
    if (moves_left == 10) remark("moves.few");
  }
  if (!now_.player.ending.empty()) report_ending();
  refresh_scene();
  if (turn.here() != room) session_.mention(people_with(turn), viewpoint_.scene());
}

void Game::act(world::Turn& turn, const hearken::Result& result) {
  if (const auto reply = converse(turn, now_.talk, result)) {
    talk_choices_ = reply->choices;
    menu_.clear();
    if (reply->ends) return end_conversation();
    if (session_.talking_to().empty() && !options_.menus && !turn.has("has_talked")) remark("talk.how");
    turn.set("has_talked");
    session_.start_conversation(reply->character);
    return;
  }
  // Whoever the script does not know has only their own replies, and holds no conversation.
  if (now_.talk.talking_to().empty()) session_.end_conversation();
  if (const hearken::Speech* speech = result.speech()) {
    return turn.perform({.action = "say", .noun = speech->to, .text = speech->text});
  }
  const Command& command = *result.command();
  if (!command.actor.empty()) return turn.perform({.action = "say", .noun = command.actor});
  if (command.noun.empty()) turn.perform(act_for(command, {}));
  for (const std::string& noun : command.noun) {
    // An earlier noun may have gathered this pile up.
    if (turn.player().seen.contains(noun) || !turn.rooms_of(noun).empty())
      turn.perform(act_for(command, noun));
  }
}

void Game::refresh_scene() {
  std::string recent;
  for (const world::Passage& passage : output_) {
    if (passage.voice == Voice::story) recent.append(passage.text).append("\n");
  }
  viewpoint_.update(now_.view(), std::move(recent));
  choose_grammar();
}

/// Some grammar lines belong to one room, or to the time before a fact.
void Game::choose_grammar() {
  const world::View view = now_.view();
  std::vector<std::string> sets{view.here()};
  if (session_.talking_to().empty()) sets.emplace_back("not_talking");
  if (view.present("computer") && view.has("powered") && !view.has("city_named")) sets.emplace_back("quiz");
  viewpoint_.scene().set_sets(std::move(sets));
}

void Game::end_conversation() {
  session_.end_conversation();
  now_.talk.end_conversation();
  choose_grammar();
}

std::string Game::text(std::string_view message, Arguments arguments) const {
  return content().atlas.lexicon.message(message, std::move(arguments)).text;
}

void Game::remark(std::string_view message, Arguments arguments) {
  output_.push_back({Voice::parser, text(message, std::move(arguments))});
}

void Game::ask(const std::string& question, std::vector<hearken::Option> options) {
  answers_.clear();
  // With its command taken out, an option comes back as "choose" and a number.
  for (hearken::Option& option : options) answers_.push_back(std::exchange(option.command, {}));
  offers_first_ = false;
  take_up(session_.ask(question, std::move(options)));
}

void Game::offer(const std::string& question, std::vector<hearken::Option> options) {
  ask(question, std::move(options));
  offers_first_ = true;
}

void Game::confirm(const std::string& question, Command if_yes) {
  if (options_.menus)
    return offer(question, {{text("yes"), std::move(if_yes)}, {text("no"), {.action = "menu"}}});
  answers_ = {std::move(if_yes)};
  offers_first_ = true;
  take_up(session_.confirm(question));
}

}  // namespace game
