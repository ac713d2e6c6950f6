#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>

#include "generators.hpp"
#include "hearken/hearken.hpp"

namespace hearken::promises {

/// One player in one generated room. A broken promise is reported with all that was typed.
struct Game {
  Room room = any_room();
  Lexicon lexicon = lexicon_with_spells();
  Scene scene = room.scene(lexicon);
  Session session{lexicon};
  std::string transcript{};

  Result note(const std::string& line, Result result) {
    transcript += "\n> " + line + "\n  " + to_json(result);
    return result;
  }
  Result type(const std::string& line) { return note(line, session.parse(line, scene)); }
  Result type_afresh(const std::string& line) {
    session.reset();
    transcript.clear();
    return type(line);
  }
  Result without_repair(const std::string& line) {
    const Settings strict{.without = {Stage::spelling, Stage::punctuation, Stage::insertion,
                                      Stage::leading_words, Stage::irrelevant_words,
                                      Stage::verb_and_next_word, Stage::verb_alone, Stage::sense_check}};
    Session unforgiving{lexicon, strict};
    const Result result = note("(with every stage off)", unforgiving.parse(line, scene));
    // A question may be hiding a gap, and then the line has not parsed.
    return result.question() != nullptr &&
                   !std::holds_alternative<Command>(unforgiving.parse("1", scene).meaning)
               ? Result{}
               : result;
  }
  void expect(bool holds, const std::string& promise) const {
    if (!holds) throw std::logic_error{"Broken: " + promise + '\n' + room.json() + transcript};
  }

  bool in_scope(const Entity& entity) const { return scene.at(entity.id) <= At::here; }
  /// Ids, with each thing standing for all that a player could not tell from it.
  Words kinds_of(Words ids) const {
    for (std::string& id : ids) {
      const Entity& thing = *scene.find(id);
      const auto twin = std::ranges::find_if(room.entities, [&](const Entity& other) {
        return other.label == thing.label && other.in == thing.in && scene.at(other.id) == scene.at(id) &&
               other.is == thing.is;
      });
      if (twin != room.entities.end()) id = twin->id;
    }
    std::ranges::sort(ids);
    return ids;
  }
  bool means_the_same(const Command* heard, const Command& meant) const {
    return heard != nullptr && heard->action == meant.action && heard->actor.empty() == meant.actor.empty() &&
           (meant.actor.empty() || kinds_of({heard->actor}) == kinds_of({meant.actor})) &&
           kinds_of(heard->noun) == kinds_of(meant.noun) &&
           kinds_of(heard->second) == kinds_of(meant.second) && heard->direction == meant.direction &&
           heard->text == meant.text && heard->number == meant.number;
  }
};

}  // namespace hearken::promises
