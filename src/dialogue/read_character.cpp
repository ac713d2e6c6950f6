#include "dialogue/reader.hpp"

namespace hearken::dialogue::detail {
namespace {

constexpr std::array<std::string_view, 11> act_names{"greeting", "farewell", "yes",      "no",
                                                     "thanks",   "apology",  "question", "request",
                                                     "insult",   "threat",   "statement"};

Trigger read_trigger(const Reader& reader, const json::Node& node) {
  using Named = Review::Mention::Kind;
  const auto read_names = [&](std::string_view key, Named kind) {
    Names names;
    for (const auto& item : one_or_many(node, key)) {
      names.push_back(item.string());
      if (names.back() != anything) reader.notebook.mention(item, kind, names.back());
    }
    return names;
  };
  Trigger trigger{.orders = read_names("order", Named::action),
                  .nouns = read_names("noun", Named::thing),
                  .seconds = read_names("second", Named::thing),
                  .directions = read_names("direction", Named::direction),
                  .given = read_names("give", Named::thing),
                  .shown = read_names("show", Named::thing)};
  for (const auto& topic : one_or_many(node, "topic")) {
    trigger.topics.push_back(topic.string());
    reader.notebook.attempt([&] { require_known(topic, "topic", topic.string(), reader.content.topics); });
  }
  for (const auto& act : one_or_many(node, "act"))
    trigger.acts.emplace_back(act_names.at(act.one_of(act_names)));
  if (const auto tone = node.find("tone")) trigger.tone = static_cast<Tone>(tone->one_of(tone_names));
  if (const auto polite = node.find("polite")) trigger.polite = polite->boolean();
  return trigger;
}

void check_rule(const Rule& rule, const json::Node& node) {
  const Trigger& on = rule.trigger;
  if (on.orders.empty() &&
      (rule.obey || !on.nouns.empty() || !on.seconds.empty() || !on.directions.empty())) {
    node.fail(R"("noun", "second", "direction" and "obey" need an "order")");
  }
  if (rule.accept && on.given.empty()) node.fail(R"("accept" needs a "give")");
  if (!on.given.empty() && on != Trigger{.given = on.given})
    node.fail(R"("give" goes with no other trigger)");
  if (!on.shown.empty() && on != Trigger{.shown = on.shown})
    node.fail(R"("show" goes with no other trigger)");
  if (!rule.label.empty() && (rule.obey || rule.accept)) {
    node.fail(R"(a rule chosen by its "label" has nothing to "obey" or "accept"; use "do")");
  }
  if (rule.response.say.empty() && rule.response.narrate.empty() && !rule.obey) {
    node.fail(R"(the player would see nothing: add "say" or "narrate")");
  }
}

// A rule is known in a save by when it applies, so that rewording or reordering loses nothing.
std::string key_of(const json::Node& node, std::string key) {
  for (const std::string_view part : {"topic", "act", "tone", "polite", "order", "noun", "second",
                                      "direction", "give", "show", "label", "if", "unless"}) {
    for (const auto& item : one_or_many(node, part)) {
      key.append("/").append(part).append("=").append(item.is_string() ? item.string() : item.dump());
    }
  }
  return key;
}

/// `twins` counts the rules of its list that have each key.
Rule read_rule(Reader& reader, const Character& character, const json::Node& node, const std::string& prefix,
               Table<int>& twins) {
  node.allow_keys({"topic",     "act",    "tone",    "polite",   "order", "noun",   "second",
                   "direction", "give",   "show",    "label",    "if",    "unless", "once",
                   "unlisted",  "say",    "narrate", "language", "do",    "go",     "offer",
                   "obey",      "accept", "end",     "note"});
  std::string key = key_of(node, prefix);
  const int twin = twins[key]++;
  if (twin > 0) key.append("/").append(std::to_string(twin));

  Rule rule{.trigger = read_trigger(reader, node),
            .guard = reader.guard(node),
            .response = reader.response(node, std::move(key)),
            .place = node.path()};
  reader.notebook.attempt([&] { rule.go = read_id(node, "go", "state", character.states); });
  reader.notebook.attempt([&] { rule.offer = read_id(node, "offer", "quest", reader.content.quests); });
  node.read("label", rule.label);
  node.read("once", rule.once);
  node.read("unlisted", rule.unlisted);
  node.read("obey", rule.obey);
  node.read("accept", rule.accept);
  node.read("end", rule.end);
  check_rule(rule, node);
  if (rule.end && !rule.offer.empty()) node.fail(R"(an "offer" cannot be answered after an "end")");
  return rule;
}

std::vector<Rule> read_rules(Reader& reader, const Character& character, const std::string& state,
                             const std::vector<json::Node>& nodes) {
  const std::string prefix = character.id + '/' + state;
  std::vector<Rule> rules;
  Table<int> twins;
  for (const json::Node& node : nodes)
    reader.attempt([&] { rules.push_back(read_rule(reader, character, node, prefix, twins)); });
  return rules;
}

Temper read_temper(const json::Node& node) {
  node.allow_keys({"friendly", "hostile", "polite", "apology"});
  const auto step = [&](std::string_view key, int usual) {
    return read_number(node, key, usual, -2 * attitude_limit, 2 * attitude_limit);
  };
  const Temper usual;
  return {step("friendly", usual.friendly), step("hostile", usual.hostile), step("polite", usual.polite),
          step("apology", usual.apology)};
}

}  // namespace

std::vector<json::Node> rules_of(const json::Node& state) {
  return state.is_array() ? state.items() : state.items("rules");
}

Character Reader::character(const std::string& id, const json::Node& node) {
  node.allow_keys({"name", "faction", "shuns_below", "language", "attitude", "moved_by", "rules", "states",
                   "replies", "wording", "note"});
  Character read{.id = id,
                 .name = node.at("name").string(),
                 .faction = read_id(node, "faction", "faction", content.factions),
                 .language = read_id(node, "language", "language", content.languages),
                 .attitude = read_number(node, "attitude", 0, -attitude_limit, attitude_limit),
                 .source = std::string{node.source()}};
  notebook.mention(node, Review::Mention::Kind::thing, id);
  const std::size_t failures = notebook.failures();
  if (const auto least = node.find("shuns_below")) {
    if (read.faction.empty()) least->fail(R"(this needs a "faction")");
    read.shuns_below = static_cast<int>(least->integer(-number_limit, number_limit));
  }
  if (const auto temper = node.find("moved_by")) read.temper = read_temper(*temper);
  attempt([&] { voice(node, id, read.voice); });

  const auto states = node.members("states");
  read.states.try_emplace(start_state);
  for (const auto& state : states) read.states.try_emplace(state.first);
  read.rules = read_rules(*this, read, "", node.items("rules"));
  for (const auto& [name, body] : states) {
    State& state = read.states.at(name);
    if (!body.is_array()) {
      body.allow_keys({"rules", "lapses_to", "final", "note"});
      body.read("final", state.final);
      state.lapses_to = read_id(body, "lapses_to", "state", read.states);
    }
    state.rules = read_rules(*this, read, name, rules_of(body));
  }
  if (notebook.failures() == failures) notebook.attempt([&] { check_graph(read, node); });
  return read;
}

}  // namespace hearken::dialogue::detail
