#pragma once

#include "hearken/dialogue/player.hpp"
#include "hearken/hints/book.hpp"
#include "story/story.hpp"

namespace game {

/// All that the game is made of. It is built into the program and loaded once.
struct Content {
  world::Atlas atlas;
  hearken::dialogue::Script script;
  hearken::hints::Book book;
  std::vector<story::Module> modules;
  std::vector<world::Rules> rules;
};

const Content& content();

/// All that UNDO, SAVE and RESTORE deal with.
struct Position {
  world::State things = world::starting_state(content().atlas);
  world::Player player{};
  hearken::dialogue::Player talk{content().script};

  world::View view() const { return {content().atlas, things, player}; }
};

}  // namespace game
