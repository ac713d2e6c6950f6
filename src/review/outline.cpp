#include "review/outline.hpp"

#include "dialogue/why.hpp"

namespace hearken::review {
namespace {

using NameKind = Review::Name::Kind;

void add_own_names(const dialogue::detail::Table<dialogue::detail::OwnName>& declared, NameKind kind,
                   std::string_view undeclared_code, Review& review) {
  std::set<std::string> ids;
  for (const auto& each : declared) ids.insert(each.first);
  for (const Audit::Finding& finding : review.findings) {
    if (finding.code == undeclared_code) ids.insert(finding.subject);
  }
  for (const std::string& id : ids) review.names.push_back({kind, id});
}

std::vector<Review::State::Way> ways_of(const std::vector<dialogue::detail::Rule>& rules) {
  std::vector<Review::State::Way> ways;
  for (const dialogue::detail::Rule& rule : rules) {
    if (!rule.go.empty()) ways.push_back({rule.go, dialogue::detail::grounds_for(rule)});
  }
  return ways;
}

}  // namespace

void outline(const dialogue::detail::Content& content, Review& review) {
  for (const auto& [id, character] : content.characters) {
    review.names.push_back({NameKind::character, id, character.name});
    review.states.push_back({id, "", false, ways_of(character.rules)});
    for (const auto& [name, state] : character.states) {
      review.states.push_back({id, name, state.final, ways_of(state.rules)});
      if (!state.lapses_to.empty()) review.states.back().ways.push_back({state.lapses_to});
    }
  }
  for (const auto& [id, topic] : content.topics) review.names.push_back({NameKind::topic, id, topic.label});
  for (const auto& [id, quest] : content.quests) review.names.push_back({NameKind::quest, id, quest.title});
  for (const auto& faction : content.factions) review.names.push_back({NameKind::faction, faction.first});
  for (const auto& [id, tongue] : content.languages)
    review.names.push_back({NameKind::language, id, tongue.language.name});
  for (const std::string& fact : content.facts) review.names.push_back({NameKind::fact, fact});
  add_own_names(content.conditions, NameKind::condition, "unknown_condition", review);
  add_own_names(content.effects, NameKind::effect, "unknown_effect", review);
  add_own_names(content.fields, NameKind::field, "unknown_field", review);
}

}  // namespace hearken::review
