// Reads lines against a scene and a layer that are being edited, and tells how.
#include <optional>

#include "answer.hpp"
#include "hearken/hearken.hpp"

namespace {

using hearken::Trace;
using web::Json;

/// What was last made of one editor's text. While the text is at fault, the last good value stands.
template <typename Value>
struct Edited {
  Value value;
  std::optional<std::string> text{};
  Json fault{};

  template <typename Load>
  bool update(const std::string& now, Load load) {
    if (text == now) return false;
    text = now;
    try {
      value = load(now.find_first_not_of(" \t\r\n") == std::string::npos ? "{}" : now);
      fault = nullptr;
    } catch (const hearken::LoadError& error) {
      fault = {{"place", error.place()}, {"cause", error.cause()}};
    }
    return true;
  }
};

Json json_of(const Trace::Candidate& candidate) {
  Json fits = Json::array();
  for (const Trace::Line& line : candidate.lines) {
    if (!line.outcome.empty()) fits.push_back({{"grammar", line.grammar}, {"outcome", line.outcome}});
  }
  return {
      {"tokens", candidate.tokens}, {"cost", candidate.cost}, {"fits", fits}, {"refused", candidate.refused}};
}

Json json_of(const hearken::Result& result, const Trace& trace) {
  Json reading{{"result", Json::parse(to_json(result))},
               {"clauses", Json::array()},
               {"words", Json::array()},
               {"stages", Json::array()}};
  for (const Trace::Clause& clause : trace.clauses) {
    reading["clauses"].push_back({{"span", {clause.begin, clause.end}},
                                  {"mood", clause.mood},
                                  {"link", clause.link},
                                  {"negated", clause.negated}});
  }
  for (const Trace::Word& word : trace.words)
    reading["words"].push_back({{"span", {word.begin, word.end}}, {"text", word.text}, {"role", word.role}});
  for (const Trace::Step& step : trace.steps) {
    Json candidates = Json::array();
    for (const Trace::Candidate& candidate : step.candidates) candidates.push_back(json_of(candidate));
    reading["stages"].push_back(
        {{"stage", step.stage ? to_string(*step.stage) : "as_typed"}, {"candidates", candidates}});
  }
  return reading;
}

Json read_line(hearken::Session& session, const hearken::Scene& scene, const std::string& line) {
  Json readings = Json::array();
  for (bool more = true; more;) {
    Trace trace;
    const hearken::Result result =
        readings.empty() ? session.parse(line, scene, &trace) : session.next(scene, &trace);
    readings.push_back(json_of(result, trace));
    more = result.more;
  }
  return readings;
}

}  // namespace

/// `lines` is a JSON list, which one new session reads in turn.
extern "C" const char* playground_read(const char* scene_text, const char* layer_text, const char* lines) {
  using hearken::Lexicon;
  using hearken::Scene;
  static Edited<Lexicon> layer{Lexicon::english()};
  // A scene goes with the lexicon that it was made from.
  static Edited<std::pair<Lexicon, Scene>> setting{{layer.value, Scene{layer.value}}};

  if (layer.update(layer_text, [](const std::string& text) { return Lexicon::english().with_json(text); }))
    setting.text.reset();
  setting.update(scene_text, [](const std::string& text) {
    return std::pair{layer.value, Scene::from_json(layer.value, text)};
  });

  hearken::Session session{setting.value.first};
  Json turns = Json::array();
  for (const Json& line : Json::parse(lines))
    turns.push_back(read_line(session, setting.value.second, line.get<std::string>()));
  return web::answer({{"faults", {{"scene", setting.fault}, {"layer", layer.fault}}}, {"turns", turns}});
}
