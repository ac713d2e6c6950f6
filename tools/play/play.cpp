#include "play/play.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "hearken/printable.hpp"
#include "host/game.hpp"
#include "host/page.hpp"
#include "shared/line_editor.hpp"
#include "system/system.hpp"

namespace hearken::tools {
namespace {

/// Asked afresh each turn, since a window can be resized.
game::Layout current_layout() {
  constexpr std::size_t widest = 96;  // Longer lines are hard to read.
  if (!system::is_terminal(stdout)) return {};
  const std::size_t columns = system::columns_of(stdout);
  const char* no_color = std::getenv("NO_COLOR");
  return {.width = std::min(columns > 1 ? columns - 1 : 79, widest),
          .styled = (no_color == nullptr || *no_color == '\0') && system::takes_escapes(stdout)};
}

}  // namespace

int run_play(const PlayOptions& options) {
  // Short, so that a player can note it down from HELP.
  const std::uint32_t seed = options.seed.value_or(std::random_device{}() % 100'000);
  game::Game game{{.seed = seed, .move_limit = options.moves, .menus = options.menus}};
  const LineEditor editor{[&game](std::string_view partial) { return game.complete(partial); }};

  for (world::Output output = game.start();;) {
    const game::Page page = game::lay_out(output, game.prompt(), current_layout());
    std::cout << page.text << std::flush;
    if (game.has_quit()) return 0;
    if (!editor.is_terminal()) std::cout << page.prompt << std::flush;
    const std::optional<std::string> line = editor.read(page.prompt);
    // From a pipe nothing is echoed, so the line is shown to make the output read as a transcript.
    if (!editor.is_terminal()) std::cout << printable(line.value_or(""));
    if (!editor.is_terminal() || !line) std::cout << '\n';
    output = line ? game.play(*line) : game.leave();
  }
}

}  // namespace hearken::tools
