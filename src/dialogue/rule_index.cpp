#include "dialogue/rule_index.hpp"

#include <algorithm>

#include "dialogue/choices.hpp"
#include "text/word_map.hpp"

namespace hearken::dialogue::detail {
namespace {

/// The places that a rule joins: those of the first thing that it needs the player to have on record.
Places& places_for(const Content& content, const Rule& rule, GatedRules& rules) {
  for (const Guard* guard :
       {&rule.guard, rule.offer.empty() ? nullptr : &content.quests.at(rule.offer).guard}) {
    if (guard == nullptr) continue;
    for (const Step& step : guard->all) {
      switch (step.kind) {
        case Step::Kind::remembers:
          return rules.by_fact[step.subject];
        case Step::Kind::discussed:
          return rules.by_discussed[step.subject];
        case Step::Kind::quest_active:
        case Step::Kind::quest_done:
        case Step::Kind::quest_failed:
          return rules.by_quest[step.subject];
        default:
          break;
      }
    }
  }
  return rules.ungated;
}

/// The most telling of a trigger's lists. A line that fits has one of its names.
std::pair<Cue::Kind, Names> cues_of(const Trigger& on) {
  if (!on.shown.empty()) return {Cue::Kind::shown, on.shown};
  if (!on.given.empty()) return {Cue::Kind::given, on.given};
  if (!on.topics.empty()) return {Cue::Kind::topic, on.topics};
  if (!on.nouns.empty() && !text::contains(on.nouns, anything)) return {Cue::Kind::noun, on.nouns};
  if (!on.orders.empty()) return {Cue::Kind::order, on.orders};
  if (!on.acts.empty()) return {Cue::Kind::act, on.acts};
  return {Cue::Kind::any_line, {""}};
}

RuleIndex index_of(const Content& content, const std::vector<Rule>& rules) {
  RuleIndex index;
  for (std::size_t place = 0; place < rules.size(); ++place) {
    const Rule& rule = rules[place];
    const auto file = [&](Cue::Kind kind, const std::string& name) {
      places_for(content, rule, index[Cue{kind, name}]).push_back(place);
    };
    const auto [kind, names] = cues_of(rule.trigger);
    if (rule.label.empty() || rule.trigger != Trigger{}) {
      for (const std::string& name : names) file(kind, name);
    }
    if (!rule.label.empty()) file(Cue::Kind::label, rule.label);
    if (rule.listing) file(Cue::Kind::listed, "");
  }
  return index;
}

/// Adds the places behind each gate that is on record. It goes through whichever there are fewer of.
template <typename Record, typename NameOf>
void add_opened(const Table<Places>& gated, const Record& record, NameOf name_of, Places& found) {
  const auto add = [&](const Places& places) { found.insert(found.end(), places.begin(), places.end()); };
  if (gated.size() <= record.size()) {
    for (const auto& [name, places] : gated) {
      if (record.contains(name)) add(places);
    }
    return;
  }
  for (const auto& entry : record) {
    if (const Places* places = text::lookup(gated, std::invoke(name_of, entry))) add(*places);
  }
}

FoundRules rules_under_any(const Turn& turn, const std::vector<Cue>& cues) {
  const Acquaintance& acquaintance = turn.memory.of(*turn.character);
  FoundRules found;
  const auto search = [&](const std::vector<Rule>& rules, const RuleIndex& index, bool in_state) {
    Places places;
    for (const Cue& cue : cues) {
      const GatedRules* gated = text::lookup(index, cue);
      if (gated == nullptr) continue;
      places.insert(places.end(), gated->ungated.begin(), gated->ungated.end());
      add_opened(gated->by_fact, turn.memory.facts, std::identity{}, places);
      add_opened(gated->by_discussed, acquaintance.discussed, std::identity{}, places);
      add_opened(gated->by_quest, turn.memory.quests, &Table<Progress>::value_type::first, places);
    }
    if (!std::ranges::is_sorted(places)) std::ranges::sort(places);
    places.erase(std::ranges::unique(places).begin(), places.end());
    found.reserve(found.size() + places.size());
    for (const std::size_t place : places) found.push_back({&rules[place], in_state});
  };
  const State& state = turn.character->states.at(acquaintance.state);
  search(state.rules, state.index, true);
  search(turn.character->rules, turn.character->index, false);
  return found;
}

}  // namespace

void index_rules(Content& content) {
  for (auto& [id, character] : content.characters) {
    std::map<Pick, std::size_t> listed;
    const auto prepare = [&, &listings = character.listings](std::vector<Rule>& rules) {
      for (Rule& rule : rules) {
        const std::optional<Pick> pick = pick_of(rule);
        if (!pick) continue;
        const auto [known, is_new] = listed.try_emplace(*pick, listings.size());
        if (is_new) listings.push_back(listing_of(content, *pick));
        rule.listing = known->second;
      }
      return index_of(content, rules);
    };
    character.index = prepare(character.rules);
    for (auto& [name, state] : character.states) state.index = prepare(state.rules);
  }
}

FoundRules rules_for(const Turn& turn, const Utterance& line) {
  std::vector<Cue> cues{{Cue::Kind::any_line}, {Cue::Kind::act, line.analysis.act}};
  for (const std::string& act : line.analysis.acts) cues.push_back({Cue::Kind::act, act});
  for (const std::string& topic : line.analysis.topics) cues.push_back({Cue::Kind::topic, topic});
  const auto add_or_anything = [&](Cue::Kind kind, std::string name) {
    cues.push_back({kind, std::move(name)});
    cues.push_back({kind, std::string{anything}});
  };
  for (const std::string& id : line.shown) add_or_anything(Cue::Kind::shown, reference_of(turn.host, id));
  for (const Stack& gift : line.given) add_or_anything(Cue::Kind::given, reference_of(turn.host, gift.id));
  if (line.order) {
    add_or_anything(Cue::Kind::order, line.order->action);
    // A rule must take every noun, so the first will do.
    if (!line.order->noun.empty())
      cues.push_back({Cue::Kind::noun, reference_of(turn.host, line.order->noun.front())});
  }
  return rules_under_any(turn, cues);
}

FoundRules rules_under(const Turn& turn, Cue::Kind kind, std::string_view name) {
  return rules_under_any(turn, {{kind, std::string{name}}});
}

}  // namespace hearken::dialogue::detail
