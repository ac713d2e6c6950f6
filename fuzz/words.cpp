// Targets for the lexicon, the speech analyser and the speller.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "checks.hpp"
#include "hearken/dialogue/language.hpp"
#include "targets.hpp"
#include "text/word_map.hpp"

namespace hearken::fuzz {
namespace {

void play_with_layer(std::string_view layer, const Input& input) {
  const auto lexicon = unless_refused([&] { return small_english().with_json(layer); });
  if (!lexicon) return;
  // A layer may take away a direction that the scene uses.
  auto scene = unless_refused([&] { return boathouse(*lexicon); }).value_or(Scene{*lexicon});
  scene.set_sets({"wizard"});
  CheckedSession player{*lexicon, scene, CheckedSession::Wording::authors};
  for (const std::string_view line : input.rest) player.type_through(line);
}

}  // namespace

void fuzz_notation(const Input& input) {
  nlohmann::json layer;
  int number = 0;
  for (const std::string_view line : split(input.first, ';'))
    layer["actions"][number++ % 2 == 0 ? "cast" : "take"].push_back(line);
  play_with_layer(layer.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), input);
}

void fuzz_lexicon(const Input& input) { play_with_layer(input.first, input); }

void fuzz_speech(const Input& input) {
  std::vector<Topic> topics;
  for (const std::string_view phrase : split(input.first, ','))
    topics.push_back({std::to_string(topics.size()), {std::string{phrase}}});
  for (const std::string_view line : input.rest) {
    const Analysis analysis = analyze(Lexicon::english(), line, topics);
    require(text::contains(analysis.acts, analysis.act), "the main act is among the acts", line);
    require(analysis.strength >= 0 && analysis.strength <= 1, "strength is from 0 to 1", line);
    require(line.find(analysis.request) != std::string_view::npos, "a request is cut from the text", line);
    const std::string heard = dialogue::garble({.id = "goblin"}, line, static_cast<int>(line.size() % 101));
    require(is_printable(heard) || !is_printable(line), "garbled speech is printable", line);
  }
}

void fuzz_speller(const Input& input) {
  const std::vector<std::string_view> words = split(input.first, ' ');
  const auto speller = unless_refused([&] { return Speller{{words.begin(), words.end()}}; });
  if (!speller) return;
  for (const std::string_view typed : input.rest) {
    const std::vector<Suggestion> suggestions = speller->check(typed).suggestions;
    require(suggestions.size() <= 5 &&
                std::ranges::is_sorted(suggestions, std::greater{}, &Suggestion::confidence),
            "there are at most five suggestions, the likeliest first", typed);
    for (const Suggestion& each : suggestions) {
      require(is_printable(each.text) && each.confidence >= 0 && each.confidence <= 1,
              "a suggestion is printable, and its confidence is a chance", typed);
    }
  }
}

}  // namespace hearken::fuzz
