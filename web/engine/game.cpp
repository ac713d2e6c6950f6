// The Last Post, for the page that plays it.
#include <array>
#include <optional>

#include "answer.hpp"
#include "hearken/load_error.hpp"
#include "host/game.hpp"

namespace {

using web::answer;
using web::Json;

std::optional<game::Game> current;

const char* turn_from(const world::Output& output) {
  constexpr std::array voices{"story", "heading", "parser", "question"};
  const world::View view = current->position().view();
  const bool is_lit = view.lit(view.here());
  Json turn{{"passages", Json::array()},   {"choices", Json::array()},
            {"exits", Json::array()},      {"room", is_lit ? view.room().title : view.text("dark.title")},
            {"score", view.score()},       {"moves", view.player().turns},
            {"prompt", current->prompt()}, {"ended", !view.player().ending.empty()},
            {"quit", current->has_quit()}};
  for (const world::Passage& passage : output)
    turn["passages"].push_back(
        {{"voice", voices.at(static_cast<std::size_t>(passage.voice))}, {"text", passage.text}});
  for (const game::Choice& choice : current->choices())
    turn["choices"].push_back({{"label", choice.label}, {"line", choice.line}});
  if (is_lit) {
    for (const world::Way& way : view.room().ways) turn["exits"].push_back(way.exit.direction);
  }
  return answer(turn);
}

}  // namespace

extern "C" {

const char* game_start(std::uint32_t seed, const char* folder) {
  return turn_from(current.emplace(game::Options{.seed = seed, .folder = folder}).start());
}

const char* game_play(const char* line) { return turn_from(current->play(line)); }

/// The words that could follow `start`, which is the line less its unfinished word.
const char* game_complete(const char* partial) {
  const hearken::Completions completions = current->complete(partial);
  return answer({{"start", std::string{partial}.substr(0, completions.begin)}, {"words", completions.words}});
}

const char* game_keep(const char* file) { return answer(game::write_save(file, current->saved())); }

/// Null if the file is no save of this game.
const char* game_go_on(const char* file) {
  try {
    return turn_from(current->go_on_from(game::read_save(file)));
  } catch (const hearken::LoadError&) {
    return answer(nullptr);
  }
}

}  // extern "C"
