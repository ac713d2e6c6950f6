#include "mine/remedies.hpp"

#include <fmt/format.h>

#include "hearken/session.hpp"

namespace hearken::tools::mine {
namespace {

using Json = nlohmann::json;

/// Nobody would type a longer one twice.
constexpr std::size_t most_words_in_a_line = 6;

Remedy grammar_remedy(const std::string& action, const Words& line) {
  Json layer;
  layer["actions"][action].push_back(joined(line));
  return {std::move(layer), fmt::format(R"("{}" for {})", joined(line), action)};
}

/// The slot of the meaning that a word helps to fill, or else the word.
std::string slot_or_word(const std::string& word, const Json& meaning, const Lexicon& lexicon,
                         const Scene& scene) {
  if (is_small_word(word) && !meaning.contains("direction")) return word;
  const Json named = first_result("examine " + word, lexicon, scene);
  if (named.contains("repairs")) return word;
  if (meaning.contains("direction") && named.value("direction", Json{}) == meaning["direction"])
    return "<direction>";
  for (const Json& reading : named.value("options", Json::array({named}))) {
    for (const char* slot : {"noun", "second"}) {
      if (meaning.contains(slot) && reading.value("noun", Json{}) == meaning[slot])
        return fmt::format("<{}>", slot);
    }
  }
  return word;
}

}  // namespace

std::vector<Remedy> remedies_for(const Correction& correction, const Trial& trial, const Lexicon& lexicon) {
  if (correction.kind == Correction::Kind::slip) return {};
  const std::string from = joined(correction.from);
  const std::string to = joined(correction.to);
  Json layer;
  if (correction.kind == Correction::Kind::noun) {
    // Names belong to the scene, but a rewrite does the same from a layer.
    layer["rewrites"].push_back(
        {{"from", fmt::format("(.+) {}( .+)?", from)}, {"to", fmt::format("$1 {}$2", to)}});
    return {{layer, fmt::format(R"("{}" as a name for "{}")", from, to)}};
  }
  std::vector<Remedy> remedies;
  if (correction.kind == Correction::Kind::verb && correction.from.size() == 1 && correction.to.size() == 1) {
    layer["synonyms"][from] = to;
    remedies.push_back({layer, fmt::format(R"("{}" as a synonym of "{}")", from, to)});
  }
  const Json meaning = trial.meaning.value(Json::json_pointer{"/options/0"}, trial.meaning);
  const Scene scene = trial.build(lexicon);
  Words line;
  for (const std::string& word : words_of(correction.rejected)) {
    const std::string part = line.empty() ? word : slot_or_word(word, meaning, lexicon, scene);
    if (line.empty() || part != line.back()) line.push_back(part);
  }
  if (meaning.contains("action") && line.size() <= most_words_in_a_line)
    remedies.push_back(grammar_remedy(meaning["action"], line));
  return remedies;
}

std::optional<Remedy> action_for(const std::string& command, const Lexicon& lexicon) {
  const Words words = words_of(command);
  const std::string& verb = words.front();
  const Scene scene = Scene::from_json(lexicon, R"({"entities": [{"id": "widget", "label": "widget"}]})");
  const Result result = Session{lexicon, {.without = {Stage::spelling}}}.parse(verb + " widget", scene);
  if (result.error() == nullptr || result.error()->code != "unknown_verb" || lexicon.has_action(verb) ||
      command.find(',') != std::string::npos)
    return std::nullopt;
  Words line{verb};
  Words slots{"<second>", "<noun>"};
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (is_small_word(words[at])) {
      line.push_back(words[at]);
    } else if (!line.back().starts_with('<')) {
      if (slots.empty()) return std::nullopt;
      line.push_back(slots.back());
      slots.pop_back();
    }
  }
  Remedy remedy = grammar_remedy(verb, line);
  remedy.description = fmt::format(R"("{}" as a new action)", joined(line));
  return remedy;
}

}  // namespace hearken::tools::mine
