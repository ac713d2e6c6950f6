// A trait is any word, so a misspelt flag or trait loads. It shows as a word that only one side uses.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "audit/audit_data.hpp"
#include "text/unicode.hpp"
#include "text/word_map.hpp"

namespace hearken::audit {
namespace {

constexpr std::array<std::string_view, 7> placements{"held",   "worn",   "carried", "portable",
                                                     "inside", "holder", "self"};
constexpr std::array<std::string_view, 5> slot_flags{"many", "known", "only", "roughly", "plain"};
constexpr auto parser_traits = std::to_array<std::string_view>(
    {"person", "male", "female", "plural", "scenery", "fixed", "container", "transparent", "nameless",
     "supporter", "enterable", "door", "edible", "wearable", "unlisted"});

/// Inform's attributes, and what the parser calls them.
constexpr auto inform_traits = std::to_array<std::pair<std::string_view, const char*>>(
    {{"animate", "person"}, {"clothing", "wearable"}, {"static", "fixed"}, {"pluralname", "plural"}});

/// The parser's word for an Inform attribute, if that entity lacks it.
std::optional<std::string> our_word_for(std::string_view trait, const Entity& entity) {
  for (const auto& [theirs, ours] : inform_traits) {
    if (trait == theirs && !text::contains(entity.is, ours)) return ours;
  }
  return std::nullopt;
}

/// Each trait that a slot prefers or shuns, with the lines that do.
std::map<std::string, std::set<int>> preferred_traits(const Data& data) {
  std::map<std::string, std::set<int>> traits;
  for (const auto& [name, action] : data.merged().actions) {
    for (const lexicon::Line& line : action.lines) {
      for (const lexicon::Element& element : line.elements) {
        for (const auto& [trait, wanted, test] : element.slot.preferences) {
          if (test == lexicon::Preference::Test::trait) traits[trait].insert(line.layer);
        }
      }
    }
  }
  return traits;
}

/// The code and cause for a preference that is no placement, and no trait that is known or in use.
std::optional<std::pair<std::string, std::string>> flag_fault(const std::string& flag,
                                                              std::span<const std::string> meaningful,
                                                              bool knows_entities) {
  if (text::contains(slot_flags, flag))
    return {{"misspelt_flag",
             fmt::format(R"("{0}" cannot be turned round, so "!{0}" is read as a trait)", flag)}};
  if (const auto meant = slip_for(flag, meaningful))
    return {{"misspelt_flag", fmt::format(R"("{}" is read as a trait; did you mean "{}"?)", flag, *meant)}};
  if (knows_entities)
    return {{"unused_trait", fmt::format(R"("{}" is read as a trait, and no entity or state has it)", flag)}};
  return std::nullopt;
}

}  // namespace

void check_traits(const Data& data, std::span<const Entity> entities, Findings& findings) {
  std::vector<std::string> known{parser_traits.begin(), parser_traits.end()};
  for (const auto& [trait, words] : data.merged().states) known.push_back(trait);
  std::map<std::string, std::string> first_with;
  for (const Entity& entity : entities) {
    for (const std::string& trait : entity.is) first_with.try_emplace(text::fold(trait), entity.id);
  }

  std::vector<std::string> meaningful{slot_flags.begin(), slot_flags.end()};
  meaningful.insert(meaningful.end(), placements.begin(), placements.end());
  meaningful.insert(meaningful.end(), known.begin(), known.end());
  for (const auto& [trait, id] : first_with) meaningful.push_back(trait);

  const auto preferred = preferred_traits(data);
  for (const auto& [flag, lines] : preferred) {
    if (text::contains(known, flag) || first_with.contains(flag)) continue;
    const auto fault = flag_fault(flag, meaningful, !entities.empty());
    if (!fault) continue;
    for (const int line : lines)
      findings.push_back(finding_at(data.written.at(line).notation, fault->first, flag, fault->second));
  }

  for (const auto& [trait, id] : first_with) {
    if (text::contains(known, trait) || preferred.contains(trait)) continue;
    const auto ours = our_word_for(trait, *std::ranges::find(entities, id, &Entity::id));
    if (const auto meant = ours ? ours : slip_for(trait, known)) {
      findings.push_back(
          {.code = "misspelt_trait",
           .subject = id,
           .cause = fmt::format(R"(the trait "{}" means nothing to the parser; did you mean "{}"?)", trait,
                                *meant)});
    }
  }
}

}  // namespace hearken::audit
