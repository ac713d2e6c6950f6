#include <fmt/format.h>
#include <re2/re2.h>

#include <cmath>

#include "lexicon/speech_rules.hpp"
#include "text/tokens.hpp"
#include "text/word_map.hpp"

namespace hearken::lexicon {
namespace {

using Lists = SpeechRules::Lists;

constexpr double heaviest = 10;
/// In bytes. It is written out wherever one of its spellings stands.
constexpr std::size_t longest_standard_form = 40;

void read_weight(const json::Node& node, std::string_view key, double& weight) {
  const auto member = node.find(key);
  if (!member) return;
  weight = member->real();
  if (std::abs(weight) > heaviest) member->fail(fmt::format("expected a weight from -{0} to {0}", heaviest));
}

void read_cue(const json::Node& node, Cue& cue) {
  if (const auto act = node.find("act")) cue.act = static_cast<Act>(act->one_of(act_names));
  read_weight(node, "tone", cue.tone);
  read_weight(node, "polite", cue.polite);
  node.read("always", cue.always);
}

template <typename Value>
Value& named(Table<Value>& table, std::string_view what, const std::string& name, const json::Node& place) {
  if (Value* found = text::lookup(table, name)) return *found;
  std::vector<std::string_view> known;
  for (const auto& entry : table) known.emplace_back(entry.first);
  place.fail(json::unknown(what, name, known));
}

std::string standard_form(const std::string& written) { return text::join(text::tokenize(written)); }

void remove_phrases(std::vector<Phrase>& phrases, const json::Node& list, Allowance& allowance) {
  for (const Phrase& phrase : read_phrases(list, allowance)) {
    if (std::erase(phrases, phrase) == 0) {
      list.fail(fmt::format(R"("{}" is not in this list)", fmt::join(phrase, " ")));
    }
  }
}

void remove(Lists& lists, const json::Node& removals, Allowance& allowance) {
  removals.allow_keys({"spellings", "classes", "patterns"});
  for (const auto& [standard, list] : removals.members("spellings")) {
    remove_phrases(named(lists.spellings, "spelling", standard_form(standard), list), list, allowance);
  }
  for (const auto& [name, list] : removals.members("classes")) {
    remove_phrases(named(lists.classes, "class", name, list).phrases, list, allowance);
  }
  for (const json::Node& name : removals.items("patterns")) {
    named(lists.patterns, "pattern", name.string(), name);
    lists.patterns.erase(name.string());
  }
}

void add_spellings(Lists& lists, const json::Node& speech, Allowance& allowance) {
  // A phrase has one standard form, the latest that it was given.
  std::map<Phrase, const std::vector<Phrase>*> homes;
  for (const auto& [standard, list] : speech.members("spellings")) {
    const std::string form = standard_form(standard);
    if (form.empty()) list.fail("a spelling needs a standard form");
    if (form.size() > longest_standard_form)
      list.fail(fmt::format("a standard form is longer than {} bytes", longest_standard_form));
    std::vector<Phrase>& home = lists.spellings[form];
    for (Phrase& phrase : read_phrases(list, allowance)) {
      homes[phrase] = &home;
      home.push_back(std::move(phrase));
    }
  }
  for (auto& entry : lists.spellings) {
    std::erase_if(entry.second, [&](const Phrase& phrase) {
      const auto* home = text::lookup(homes, phrase);
      return home != nullptr && *home != &entry.second;
    });
  }
}

void add_class(Lists& lists, const std::string& name, const json::Node& node, Allowance& allowance) {
  if (node.is_array()) {
    add_phrases(named(lists.classes, "class", name, node).phrases, node, allowance);
    return;
  }
  node.allow_keys({"note", "words", "act", "tone", "polite", "always", "aimed", "plurals"});
  SpeechClass& word_class = lists.classes[name];
  word_class.name = name;
  read_cue(node, word_class.cue);
  node.read("aimed", word_class.aimed);
  node.read("plurals", word_class.plurals);
  if (const auto words = node.find("words")) add_phrases(word_class.phrases, *words, allowance);
}

std::string read_match(Lists& lists, const json::Node& match, Allowance& allowance) {
  RE2::Options options;
  options.set_log_errors(false);
  std::string alternatives;
  for (const json::Node& item : match.is_array() ? match.items() : std::vector{match}) {
    if (item.string().empty()) item.fail("a pattern cannot be empty");
    const auto stand_in = [&](const std::string& name) {
      named(lists.classes, "class", name, item);
      return name;
    };
    const RE2 trial{expand_classes(item.string(), stand_in), options};
    if (!trial.ok()) item.fail("not a valid pattern: " + trial.error());
    allowance.spend(trial.ProgramSize(), item);
    alternatives += fmt::format("{}(?:{})", alternatives.empty() ? "" : "|", item.string());
  }
  if (alternatives.empty()) match.fail("expected at least one pattern");
  return alternatives;
}

void add_pattern(Lists& lists, const std::string& name, const json::Node& node, Allowance& allowance) {
  node.allow_keys({"note", "match", "act", "tone", "polite", "always", "whole_line", "idiom"});
  SpeechPattern& pattern = lists.patterns[name];
  if (pattern.match.empty() || node.find("match"))
    pattern.match = read_match(lists, node.at("match"), allowance);
  read_cue(node, pattern.cue);
  node.read("whole_line", pattern.whole_line);
  node.read("idiom", pattern.idiom);
}

}  // namespace

std::string expand_classes(std::string_view pattern,
                           const std::function<std::string(const std::string&)>& expand) {
  std::string expanded;
  for (std::size_t open = pattern.find('<'); open != std::string_view::npos; open = pattern.find('<')) {
    const std::size_t close = pattern.find('>', open);
    if (close == std::string_view::npos) break;
    const std::string name{pattern.substr(open + 1, close - open - 1)};
    expanded += fmt::format("{}(?:{})", pattern.substr(0, open), expand(name));
    pattern.remove_prefix(close + 1);
  }
  return expanded.append(pattern);
}

void add_speech(Lists& lists, const json::Node& speech, Allowance& allowance) {
  speech.allow_keys({"note", "remove", "spellings", "classes", "patterns"});
  if (const auto removals = speech.find("remove")) remove(lists, *removals, allowance);
  add_spellings(lists, speech, allowance);
  for (const auto& [name, node] : speech.members("classes")) add_class(lists, name, node, allowance);
  for (const auto& [name, node] : speech.members("patterns")) add_pattern(lists, name, node, allowance);
}

}  // namespace hearken::lexicon
