// Faults of grammar: fallbacks that go round, actions with no lines, articles for verbs, and rewrites that
// lead nowhere.
#include <fmt/format.h>

#include <set>

#include "audit/audit_data.hpp"
#include "lexicon/lexicon_data.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"
#include "text/word_map.hpp"

namespace hearken::audit {
namespace {

/// The actions met on the way from this one back to itself; empty if the way ends, or goes round elsewhere.
std::vector<std::string> cycle_from(const lexicon::Definitions& merged, const std::string& start) {
  std::vector<std::string> chain;
  std::string name = start;
  for (; !name.empty() && !text::contains(chain, name); name = merged.actions.at(name).fallback)
    chain.push_back(name);
  if (name != start) chain.clear();
  return chain;
}

void check_actions(const Data& data, const json::Node& layer, std::set<std::string>& reported,
                   Findings& findings) {
  for (const auto& [name, node] : layer.members("actions")) {
    const lexicon::Action* action = text::lookup(data.merged().actions, name);
    if (action == nullptr || reported.contains(name)) continue;
    if (action->lines.empty()) {
      reported.insert(name);
      findings.push_back(finding_at(node, "unreachable_action", name, "all its verbs have been removed"));
    }
    const auto fallback = node.is_object() ? node.find("fallback") : std::nullopt;
    if (const auto cycle = cycle_from(data.merged(), name); fallback && !cycle.empty()) {
      reported.insert(cycle.begin(), cycle.end());
      findings.push_back(finding_at(
          *fallback, "fallback_cycle", name,
          fmt::format("the fallbacks go round for ever: {} -> {}", fmt::join(cycle, " -> "), name)));
    }
  }
}

bool can_start_command(const lexicon::Definitions& merged, const std::string& word) {
  for (const auto& [name, action] : merged.actions) {
    for (const lexicon::Line& line : action.lines) {
      const lexicon::Element& first = line.elements.front();
      if (text::contains(first.words, word) || text::contains(first.slot.choices, word)) return true;
    }
  }
  // SHOULD I makes a rewrite's command a proposal.
  for (const auto lead : {lexicon::WordClass::doubtful_lead, lexicon::WordClass::asking_lead}) {
    const auto& phrases = merged.classes.at(static_cast<std::size_t>(lead));
    if (std::ranges::any_of(phrases, [&](const auto& phrase) { return phrase.front() == word; })) return true;
  }
  return std::ranges::any_of(merged.directions, [&](const auto& direction) {
    return std::ranges::any_of(direction.second, [&](const auto& phrase) { return phrase.front() == word; });
  });
}

void check_rewrites(const Data& data, const json::Node& layer, Findings& findings) {
  for (const json::Node& rule : layer.items("rewrites")) {
    const std::string& from = rule.at("from").string();
    const auto is_it = [&](const lexicon::Rewrite& each) { return each.pattern() == from; };
    const std::vector<std::string> to = text::words_of(rule.at("to").string());
    const bool is_order = text::contains(to, ",");
    if (to.empty() || to.front() == "$" || is_order || std::ranges::none_of(data.merged().rewrites, is_it))
      continue;
    if (!can_start_command(data.merged(), to.front())) {
      findings.push_back(finding_at(rule.at("to"), "dead_rewrite", to.front(),
                                    fmt::format("no grammar line starts with \"{}\"", to.front())));
    }
  }
}

/// A layer does not answer for ANOTHER, which starts a built-in line.
void check_articles(const Data& data, Findings& findings) {
  const lexicon::Vocabulary& words = detail::Access::data(data.lexicon).vocabulary;
  const Lexicon english = Lexicon::english();
  std::set<std::string> reported;
  const auto check = [&](const std::string& verb, const json::Node& node) {
    if (!words[verb].is({lexicon::WordClass::article, lexicon::WordClass::any}) ||
        words[verb].lines.empty() || detail::Access::data(english).is_verb(verb) ||
        !reported.insert(verb).second)
      return;
    findings.push_back(finding_at(
        node, "article_as_verb", verb,
        fmt::format(R"(this makes "{}" a verb, so lists are cut in two before it; use a rewrite instead)",
                    verb)));
  };
  // Synonyms first, since they are added to lines that do not have them as written.
  for (const Data::Layer& layer : data.layers) {
    for (const auto& [synonym, node] : layer.document.root().members("synonyms"))
      check(text::fold(text::trim(synonym)), node);
  }
  for (const auto& [name, action] : data.merged().actions) {
    for (const lexicon::Line& line : action.lines) {
      for (const std::string& verb : line.elements.front().words) check(verb, data.origin(line).notation);
    }
  }
}

}  // namespace

void check_grammar(const Data& data, Findings& findings) {
  check_articles(data, findings);
  std::set<std::string> reported;
  // From the top, since the layer that closes a cycle is the one to mend.
  for (std::size_t layer = data.layers.size(); layer > 0 && data.answers_for(layer - 1); --layer) {
    const json::Node root = data.layers[layer - 1].document.root();
    check_actions(data, root, reported, findings);
    check_rewrites(data, root, findings);
  }
}

}  // namespace hearken::audit
