#include "mine/mending/remedies.hpp"

#include <fmt/format.h>

#include <algorithm>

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

/// The slot of the meaning that a word helps to fill; empty if there is none.
std::string slot_of(const std::string& word, const Json& meaning, const Lexicon& lexicon,
                    const Scene& scene) {
  const Json named = first_result("examine " + word, lexicon, scene);
  if (named.contains("repairs")) return "";
  if (meaning.contains("direction") && named.value("direction", Json{}) == meaning["direction"])
    return "<direction>";
  for (const Json& reading : named.value("options", Json::array({named}))) {
    for (const char* slot : {"noun", "second"}) {
      if (meaning.contains(slot) && reading.value("noun", Json{}) == meaning[slot])
        return fmt::format("<{}>", slot);
    }
  }
  return "";
}

/// The command with slots for its things. Empty if any other word is not one of the lexicon's small words.
Words line_for(const Words& command, const Json& meaning, const Lexicon& lexicon, const Scene& scene,
               const Vocabulary& vocabulary) {
  Words line{command.front()};
  for (const std::string& word : std::span{command}.subspan(1)) {
    const bool is_small = vocabulary.is_small(word);
    std::string part =
        is_small && !meaning.contains("direction") ? "" : slot_of(word, meaning, lexicon, scene);
    if (part.empty() && !is_small) return {};
    if (part.empty()) part = word;
    if (part != line.back()) line.push_back(part);
  }
  return line.size() <= most_words_in_a_line ? line : Words{};
}

/// HEX WRENCH, typed alone, has no verb.
bool can_be_verb(const std::string& word, const Lexicon& lexicon, const Scene& scene, const Record& record) {
  const Json named = first_result("examine " + word, lexicon, scene);
  const bool is_name =
      record.usage.of_noun(word) > 0 || (named.contains("noun") && !named.contains("repairs"));
  const bool is_typo = record.prose.is_typo_for_games_word(word, record.usage) ||
                       (record.prose.is_typo(word) &&
                        first_result(word + " me", lexicon, scene).value("error", "") != "unknown_verb");
  return word.size() > 1 && !is_name && !is_typo && !record.vocabulary.is_small(word) &&
         !record.vocabulary.is_direction(word);
}

}  // namespace

std::vector<Remedy> remedies_for(const Correction& correction, const Trial& trial, const Lexicon& lexicon,
                                 const Record& record) {
  const Words command = words_of(correction.rejected);
  const Json meaning = trial.meaning.value(Json::json_pointer{"/options/0"}, trial.meaning);
  const Scene scene = trial.build(lexicon);
  if (!meaning.contains("action") || !can_be_verb(command.front(), lexicon, scene, record)) return {};
  std::vector<Remedy> remedies;
  if (correction.kind == Correction::Kind::verb && correction.from.size() == 1 && correction.to.size() == 1 &&
      !record.vocabulary.is_verb(command.front())) {
    Json layer;
    layer["synonyms"][correction.from.front()] = correction.to.front();
    remedies.push_back(
        {layer, fmt::format(R"("{}" as a synonym of "{}")", correction.from.front(), correction.to.front())});
  }
  if (const Words line = line_for(command, meaning, lexicon, scene, record.vocabulary); !line.empty())
    remedies.push_back(grammar_remedy(meaning["action"], line));
  return remedies;
}

std::optional<Remedy> action_for(const std::string& command, const Lexicon& lexicon, const Record& record) {
  const Words words = words_of(command);
  const std::string& verb = words.front();
  const Scene scene = Scene::from_json(lexicon, R"({"entities": [{"id": "widget", "label": "widget"}]})");
  const Result result = Session{lexicon, {.without = {Stage::spelling}}}.parse(verb + " widget", scene);
  if (result.error() == nullptr || result.error()->code != "unknown_verb" || lexicon.has_action(verb) ||
      command.find(',') != std::string::npos || record.usage.of_verb(verb) < 2 ||
      !can_be_verb(verb, lexicon, scene, record))
    return std::nullopt;
  Words line{verb};
  Words slots{"<second>", "<noun>"};
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (record.vocabulary.is_small(words[at])) {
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
