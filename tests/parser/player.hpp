#pragma once

#include <catch2/catch.hpp>
#include <string>
#include <utility>
#include <vector>

#include "hearken/hearken.hpp"

namespace hearken::tests {

using Words = std::vector<std::string>;

/// A result in a few words: "take lamp", "which? brass iron" or "error: not_here".
inline std::string gist(const Result& result) {
  std::string text;
  const auto add = [&](const Words& words) {
    for (const std::string& word : words) text += word.empty() ? "" : ' ' + word;
  };
  if (const Command* command = result.command()) {
    text = command->action;
    add(command->noun);
    add(command->second);
    add({command->direction, command->text});
  } else if (const Question* question = result.question()) {
    text =
        Words{"which?", "missing?", "confirm?", "talk_or_do?"}.at(static_cast<std::size_t>(question->kind));
    for (const Option& option : question->options) add(option.command.noun);
  } else if (const Speech* speech = result.speech()) {
    text = "speech to " + speech->to;
  } else {
    text = result.error() != nullptr ? "error: " + result.error()->code : "none";
  }
  return text;
}

/// A player in a mill, with a game's own layer over the English lexicon.
struct Player {
  explicit Player(std::string_view layer = "{}", Settings settings = {})
      : lexicon{layer == "{}" ? Lexicon::english() : Lexicon::english().with_json(layer)},
        scene{Scene::from_json(lexicon, R"({"entities": [
          {"id": "brass", "label": "brass key"},
          {"id": "iron", "label": "iron key"},
          {"id": "lamp", "label": "oil lantern", "name": ["lamp"]},
          {"id": "sack", "label": "sack", "is": ["container", "open"]},
          {"id": "miller", "label": "miller", "is": ["person", "male"]},
          {"id": "ladder", "label": "ladder", "at": "away"},
          {"id": "locket", "label": "locket", "at": "hidden"}]})")},
        session{lexicon, std::move(settings)} {}

  Result parse(std::string_view line) { return session.parse(line, scene); }
  std::string types(std::string_view line) { return gist(parse(line)); }
  Command command(std::string_view line) {
    const Result result = parse(line);
    INFO(to_json(result));
    REQUIRE(result.command() != nullptr);
    return *result.command();
  }

  Lexicon lexicon;
  Scene scene;
  Session session;
};

}  // namespace hearken::tests
