#pragma once

#include <string>
#include <vector>

#include "hearken/dialogue/player.hpp"

namespace hearken::dialogue {

/// A player and their game, in talk with the character "npc".
struct Talk {
  explicit Talk(std::string_view json, Host game = {})
      : host{std::move(game)}, script{Script::from_json(json, host)}, player{script} {}

  Reply say(const Analysis& analysis, const std::string& text = "some words") {
    return player.respond(Speech{.text = text, .to = npc, .analysis = analysis}, host).value();
  }
  Reply act(const std::string& name) { return say({.act = name, .acts = {name}}); }
  Reply ask(const std::string& topic) { return say({.act = "question", .topics = {topic}}); }
  Reply type(const std::string& text) { return say({.act = "statement"}, text); }
  Reply run(const Command& command) { return player.respond(command, host).value(); }
  Reply give(const std::vector<std::string>& ids) {
    return run({.action = "give", .noun = ids, .second = {npc}});
  }

  std::string npc = "npc";
  Host host;
  Script script;
  Player player;
};

/// A script whose one character has these members beside a name.
inline std::string with_npc(const std::string& members, const std::string& rest = "") {
  return R"({"topics": {"rats": ["vermin"], "mail": [], "mill": {"label": "the mill"}},
             "characters": {"npc": {"name": "the miller", )" +
         members + "}}" + (rest.empty() ? "" : ", " + rest) + "}";
}

}  // namespace hearken::dialogue
