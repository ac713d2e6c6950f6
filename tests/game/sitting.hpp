#pragma once

#include <catch2/catch.hpp>

#include "host/game.hpp"

/// A game in progress, as text.
struct Sitting {
  explicit Sitting(game::Options options = {.seed = 1}) : game{std::move(options)} { show(game.start()); }

  const std::string& type(const std::string& line) { return show(game.play(line)); }
  bool shows(std::string_view words) const { return screen.find(words) != std::string::npos; }
  const std::string& ending() const { return game.position().player.ending; }

  /// Types each line. After " => " comes something that the reply must contain.
  void follow(const std::vector<std::string>& script) {
    for (const std::string& step : script) {
      const std::size_t arrow = step.find(" => ");
      type(step.substr(0, arrow));
      INFO(step);
      if (arrow != std::string::npos) REQUIRE_THAT(screen, Catch::Contains(step.substr(arrow + 4)));
    }
  }

  /// Asks for hints until one gives a command, going only by what is printed. Empty if none does.
  std::string hinted_command() {
    constexpr std::string_view lead = "type “";
    for (int rung = 0; rung < 8; ++rung) {
      type("hint");
      if (shows("a hint about?")) type("1");
      type(shows("(1) reread") ? "1" : "yes");
      if (const std::size_t found = screen.rfind(lead); found != std::string::npos) {
        const std::size_t begin = found + lead.size();
        return screen.substr(begin, screen.find("”", begin) - begin);
      }
    }
    return {};
  }

  void follow_hints_until(const std::string& fact) {
    for (int move = 0; move < 150 && !game.position().view().has(fact); ++move) type(hinted_command());
    REQUIRE(game.position().view().has(fact));
  }

  const std::string& show(const world::Output& output) {
    screen.clear();
    for (const world::Passage& passage : output) screen.append(passage.text).append("\n");
    return screen;
  }

  game::Game game;
  std::string screen;
};
