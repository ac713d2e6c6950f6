#include "mine/mending/trial.hpp"

#include <algorithm>

#include "hearken/server.hpp"
#include "hearken/session.hpp"
#include "mine/words.hpp"
#include "regress/outcome.hpp"

namespace hearken::tools::mine {
namespace {

using Json = nlohmann::json;

constexpr int most_things_named = 4;

/// A guess at words that a game took as they stood would be no standard to hold another line to.
bool is_plain_reading(const Result& result) {
  const bool is_guess = std::ranges::any_of(result.repairs, [](const Repair& repair) {
    return !repair.from.empty() && repair.stage != Stage::punctuation;
  });
  const bool asks_which = result.question() != nullptr && result.question()->kind == Question::Kind::which;
  return !is_guess && !result.more &&
         (result.command() != nullptr || result.speech() != nullptr || asks_which);
}

/// Parses again and again, for as long as `supply` can give the scene something that the last result lacked.
template <typename Supply>
std::optional<Trial> settle(Trial trial, const std::string& command, const Lexicon& lexicon,
                            const Supply& supply) {
  for (int round = 0; round <= most_things_named; ++round) {
    // With no stage to drop an unknown word, each is complained of in turn.
    Session session{lexicon,
                    {.without = {Stage::spelling, Stage::irrelevant_words, Stage::verb_and_next_word,
                                 Stage::verb_alone}}};
    const Result result = session.parse(command, trial.build(lexicon));
    if (is_plain_reading(result)) {
      trial.meaning = Json::parse(regress::gist_of(Json::parse(to_json(result))));
      return trial;
    }
    if (!supply(trial, result)) break;
  }
  return std::nullopt;
}

bool fetch_thing(Trial& trial, const Result& result) {
  if (result.error() == nullptr || result.error()->noun.empty()) return false;
  std::ranges::copy(result.error()->noun, std::back_inserter(trial.fetched));
  return true;
}

bool make_up_thing(Trial& trial, const Result& result) {
  if (!result.message || !result.message->arguments.contains("word")) return false;
  const std::string& id = result.message->id;
  if (id != "unknown_noun" && id != "body_part" && !id.starts_with("missing")) return false;
  const Words label = words_of(result.message->arguments.at("word"));
  const Json entity{{"id", joined(label, "_")}, {"label", joined(label)}};
  Json& entities = trial.scene["entities"];
  if (label.empty() || std::ranges::find(entities, entity) != entities.end() || entity["id"] == "me")
    return false;
  entities.push_back(entity);
  return true;
}

}  // namespace

std::optional<Trial> Trial::of(const std::string& command, const Lexicon& lexicon,
                               const std::vector<std::string>& scene_files) {
  for (const std::string& scene_file : scene_files) {
    if (auto trial = settle({.scene = scene_file}, command, lexicon, fetch_thing)) return trial;
  }
  return settle({}, command, lexicon, make_up_thing);
}

Scene Trial::build(const Lexicon& lexicon) const {
  Scene built = scene.is_string() ? Scene::from_file(lexicon, scene.get<std::string>())
                                  : Scene::from_json(lexicon, scene.dump());
  for (const std::string& id : fetched) built.place(id, At::here);
  return built;
}

Json first_result(const std::string& typed, const Lexicon& lexicon, const Scene& scene) {
  return Json::parse(to_json(Session{lexicon}.parse(typed, scene)));
}

}  // namespace hearken::tools::mine
