#include "host/menus.hpp"

#include "host/game.hpp"

namespace game {
namespace {

using hearken::Option;
using world::Act;
using world::View;

Option option_for(const View& view, const Act& act) {
  Option option{words_for(view, act), {.action = act.action, .direction = act.direction, .text = act.text}};
  if (!act.noun.empty()) option.command.noun = {act.noun};
  if (!act.second.empty()) option.command.second = {act.second};
  return option;
}

Option submenu(std::string label, const std::string& id) {
  return {std::move(label), {.action = "menu", .text = id}};
}

std::vector<Option> main_menu(const View& view) {
  std::vector<Option> options;
  for (const world::Way& way : view.room().ways)
    options.push_back(option_for(view, {.action = "go", .direction = way.exit.direction}));
  for (const std::string& id : view.visible()) {
    if (!view.is(id, "backdrop") && !view.held(id) && id != view.player().id)
      options.push_back(submenu(view.the(id), id));
  }
  options.push_back(submenu(view.text("menu.belongings"), "belongings"));
  options.push_back(option_for(view, {"look"}));
  options.push_back(option_for(view, {"hint"}));
  options.push_back(submenu(view.text("menu.more"), "more"));
  return options;
}

}  // namespace

std::vector<Act> acts_for(const View& view, const std::string& id) {
  std::vector<Act> acts;
  for (const story::Module& each : content().modules) {
    if (each.choices != nullptr) each.choices(view, id, acts);
  }
  const auto offer = [&](const char* action, bool apt) {
    if (apt) acts.push_back({action, id});
  };
  const bool owned = view.is(view.holder(id), "person") && !view.held(id);
  offer("examine", true);
  offer("talk", view.is(id, "person") && id != view.player().id);
  offer("take", view.portable(id) && !view.held(id) && !owned);
  offer("buy", owned && view.atlas.things.at(id).price > 0);
  offer("search", view.is(id, "hiding_place"));
  offer("open", view.is(id, "closed"));
  offer("close", view.is(id, "open"));
  offer("enter", view.is(id, "enterable"));
  offer("push", view.is(id, "pushable"));
  offer(view.is(id, "on") ? "switch_off" : "switch_on", view.is(id, "light"));
  offer(view.is(id, "worn") ? "take_off" : "wear", view.is(id, "wearable"));
  offer("eat", view.is(id, "edible") && !owned);
  offer("drop", view.held(id));
  for (const std::string& other : view.contents(view.here())) {
    if (view.held(id) && view.is(other, "person") && other != view.player().id)
      acts.push_back({"give", id, other});
  }
  return acts;
}

std::string words_for(const View& view, const Act& act) {
  const auto name = [&](const std::string& id) { return id.empty() ? id : view.the(id); };
  const std::string message = "menu." + act.action;
  return view.text(view.atlas.messages.contains(message) ? message : "menu.act",
                   {{"action", act.action},
                    {"noun", name(act.noun)},
                    {"second", name(act.second)},
                    {"direction", act.direction},
                    {"text", act.text}});
}

std::vector<Choice> Game::choices() const {
  std::vector<Choice> choices;
  if (question_ && question_->kind == hearken::Question::Kind::confirm) {
    choices = {{"Yes", "yes"}, {"No", "no"}};
  } else if (question_) {
    for (const Option& option : question_->options)
      choices.push_back({option.label, std::to_string(choices.size() + 1)});
  } else if (!session_.talking_to().empty()) {
    for (const auto& choice : talk_choices_) choices.push_back({choice.label, std::to_string(choice.number)});
  }
  return choices;
}

void Game::show_menu() {
  const View view = now_.view();
  std::vector<Option> options;
  const auto list = [&](std::initializer_list<const char*> actions) {
    for (const char* action : actions) options.push_back(option_for(view, {action}));
  };
  if (!now_.player.ending.empty()) {
    list({"undo", "restore", "restart", "quit"});
    return ask(text("menu.prompt"), std::move(options));
  }
  if (!session_.talking_to().empty()) {
    for (const auto& choice : talk_choices_) {
      options.push_back({choice.label,
                         {.action = "talk_choice",
                          .noun = {session_.talking_to()},
                          .text = std::to_string(choice.number)}});
    }
  } else if (menu_ == "more") {
    list({"undo", "save", "restore", "score", "quests", "review", "help", "restart", "quit"});
  } else if (menu_ == "belongings") {
    for (const std::string& id : view.contents(view.player().id))
      options.push_back(submenu(view.the(id), id));
  } else if (view.state().contains(menu_) && viewpoint_.scene().at(menu_) <= hearken::At::here) {
    for (const Act& act : acts_for(view, menu_)) options.push_back(option_for(view, act));
  } else {
    menu_.clear();
    return ask(text("menu.prompt"), main_menu(view));
  }
  options.push_back(submenu(text("menu.back"), {}));
  ask(text("menu.prompt"), std::move(options));
}

}  // namespace game
