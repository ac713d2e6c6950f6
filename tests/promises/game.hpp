#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "generators.hpp"
#include "hearken/hearken.hpp"

namespace hearken::promises {

struct Broken : std::logic_error {
  Broken(std::string_view promise, std::string_view evidence);
};

/// Whether it is UTF-8 with nothing that could steer a terminal.
bool is_printable(std::string_view text);

/// The first rule for all results that this one breaks; empty if there is none.
std::string_view fault_in(const Result& result, const Scene& scene);
/// The same for its words. Authors may put what they like in their own.
std::string_view fault_in_wording(const Result& result);

/// One player in one generated room. A broken promise is reported with all that was typed.
struct Game {
  struct Turn {
    std::string line;
    Result result;
  };

  Room room = any_room();
  Lexicon lexicon = lexicon_with_spells();
  Scene scene = room.scene(lexicon);
  Session session{lexicon};
  /// The same room without its hidden things or disabled verbs, and a player there.
  Scene bare_scene = without_secrets().scene(Lexicon::english());
  Session innocent{Lexicon::english()};
  std::vector<Turn> transcript{};

  void restart();
  /// Adds a result to the transcript, and checks what holds of every result.
  Result note(std::string line, Result result);
  Result type(const std::string& line, Trace* trace = nullptr);
  Result type_afresh(const std::string& line);
  Result next();
  /// What a new session makes of the line with every stage off.
  Result without_repair(const std::string& line);
  /// Throws Broken unless it holds.
  void expect(bool holds, std::string_view promise) const;

  bool in_scope(const Entity& entity) const { return scene.at(entity.id) <= At::here; }
  /// Ids, with each thing standing for all that a player could not tell from it.
  Words kinds_of(Words ids) const;
  bool means_the_same(const Command* heard, const Command& meant) const;
  Room without_secrets() const;
};

}  // namespace hearken::promises
