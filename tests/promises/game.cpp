#include "game.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace hearken::promises {

Broken::Broken(std::string_view promise, std::string_view evidence)
    : logic_error{std::string{"Broken: "}.append(promise).append("\n").append(evidence)} {}

bool is_printable(std::string_view text) {
  return text::is_utf8(text) && text::without_controls(text) == text;
}

std::string_view fault_in(const Result& result, const Scene& scene) {
  const auto has_secret = [&](const Words& ids) {
    return std::ranges::any_of(ids, [&](const std::string& id) { return scene.at(id) == At::hidden; });
  };
  const Command* command = result.command();
  const Error* error = result.error();
  if (result.more && command == nullptr && result.speech() == nullptr)
    return "a chain stops at a question or an error";
  if (!result.message && (error != nullptr || result.question() != nullptr))
    return "errors and questions have a message";
  if (!result.talking_to.empty() && scene.at(result.talking_to) > At::here) return "a partner is in scope";
  // Only a host's own option has no `understood`, and it may name what it likes.
  if (command != nullptr && !command->understood.empty() &&
      (has_secret(command->noun) || has_secret(command->second)))
    return "no command names a hidden thing";
  return error != nullptr && has_secret(error->noun) ? "no error names a hidden thing" : "";
}

std::string_view fault_in_wording(const Result& result) {
  if (result.error() != nullptr && result.message && result.message->text.empty()) return "an error says why";
  if (result.message && !is_printable(result.message->text)) return "a message is printable";
  if (result.speech() != nullptr && !is_printable(result.speech()->text)) return "speech is printable";
  if (result.command() != nullptr && !is_printable(result.command()->understood))
    return "what was understood is printable";
  return "";
}

void Game::restart() {
  session.reset();
  innocent.reset();
  transcript.clear();
}

Result Game::note(std::string line, Result result) {
  transcript.push_back({std::move(line), result});
  for (const std::string_view fault : {fault_in(result, scene), fault_in_wording(result)})
    expect(fault.empty(), fault);
  return result;
}

Result Game::type(const std::string& line, Trace* trace) {
  return note(line, session.parse(line, scene, trace));
}

Result Game::type_afresh(const std::string& line) {
  restart();
  return type(line);
}

Result Game::next() { return note("(next)", session.next(scene)); }

Result Game::without_repair(const std::string& line) {
  Session unforgiving{lexicon, session.settings()};
  unforgiving.settings().without = {Stage::spelling,      Stage::punctuation,      Stage::insertion,
                                    Stage::leading_words, Stage::irrelevant_words, Stage::verb_and_next_word,
                                    Stage::verb_alone,    Stage::sense_check};
  const Result result = note("(with every stage off)", unforgiving.parse(line, scene));
  // A question may be hiding a gap, and then the line has not parsed.
  const bool has_gap =
      result.question() != nullptr && !std::holds_alternative<Command>(unforgiving.parse("1", scene).meaning);
  // Nor has it if only its first command does.
  Result last = result;
  while (last.more) last = unforgiving.next(scene);
  return has_gap || (result.more && last.command() == nullptr) ? Result{} : result;
}

void Game::expect(bool holds, std::string_view promise) const {
  if (holds) return;
  std::string evidence = room.json();
  for (const auto& [line, result] : transcript)
    evidence.append("\n> ").append(text::without_controls(line)).append("\n  ").append(to_json(result));
  throw Broken{promise, evidence};
}

Words Game::kinds_of(Words ids) const {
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

bool Game::means_the_same(const Command* heard, const Command& meant) const {
  return heard != nullptr && heard->action == meant.action && heard->actor.empty() == meant.actor.empty() &&
         (meant.actor.empty() || kinds_of({heard->actor}) == kinds_of({meant.actor})) &&
         kinds_of(heard->noun) == kinds_of(meant.noun) && kinds_of(heard->second) == kinds_of(meant.second) &&
         heard->direction == meant.direction && heard->text == meant.text && heard->number == meant.number;
}

Room Game::without_secrets() const {
  Room bare = room;
  std::erase_if(bare.entities, [&](const Entity& entity) { return scene.at(entity.id) == At::hidden; });
  for (Exit& exit : bare.exits) {
    if (scene.at(exit.door) == At::hidden) exit.door.clear();
  }
  return bare;
}

}  // namespace hearken::promises
