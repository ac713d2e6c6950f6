#include <fmt/format.h>

#include <limits>

#include "lexicon/definitions.hpp"
#include "lexicon/messages.hpp"
#include "lexicon/notation.hpp"
#include "lexicon/speech_rules.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"
#include "text/word_map.hpp"

namespace hearken::lexicon {
namespace {

constexpr int format_version = 1;

std::string one_word(const json::Node& place, std::string_view written) {
  Phrase words = text::words_of(written);
  if (words.size() != 1) place.fail(fmt::format(R"(expected one word, found "{}")", written));
  return std::move(words.front());
}

std::vector<Phrase>& class_named(Definitions& definitions, const std::string& name, const json::Node& place) {
  const auto found = std::ranges::find(word_class_names, name);
  if (found == word_class_names.end()) place.fail(json::unknown("word class", name, word_class_names));
  return definitions.classes.at(found - word_class_names.begin());
}

[[noreturn]] void fail_unknown_action(const Definitions& definitions, const json::Node& name) {
  std::vector<std::string_view> known;
  for (const auto& [each, action] : definitions.actions) known.emplace_back(each);
  name.fail(json::unknown("action", name.string(), known));
}

/// By verb, the first words of each line that starts with it.
using VerbIndex = text::WordMap<std::vector<std::vector<std::string>*>>;

VerbIndex index_verbs(Definitions& definitions) {
  VerbIndex index;
  for (auto& [name, action] : definitions.actions) {
    for (Line& line : action.lines) {
      std::vector<std::string>& verbs = line.elements.front().words;
      for (const std::string& verb : verbs) index[verb].push_back(&verbs);
    }
  }
  return index;
}

VerbIndex::iterator verb_named(VerbIndex& index, const json::Node& name) {
  const std::string verb = one_word(name, name.string());
  const auto found = index.find(verb);
  if (found == index.end()) name.fail(fmt::format(R"(no grammar line starts with "{}")", verb));
  return found;
}

void remove_verbs(Definitions& definitions, const json::Node& names) {
  VerbIndex index = index_verbs(definitions);
  for (const json::Node& name : names.items()) {
    const auto verb = verb_named(index, name);
    for (std::vector<std::string>* verbs : verb->second) std::erase(*verbs, verb->first);
    index.erase(verb);
  }
  for (auto& [name, action] : definitions.actions) {
    std::erase_if(action.lines, [](const Line& line) {
      return line.elements.front().words.empty() && line.elements.front().slot.name.empty();
    });
  }
}

void add_synonyms(Definitions& definitions, const json::Node& synonyms, Allowance& allowance) {
  VerbIndex index = index_verbs(definitions);
  for (const auto& [synonym, verb] : synonyms.members()) {
    const std::string word = one_word(verb, synonym);
    const auto lines = verb_named(index, verb)->second;
    allowance.spend(lines.size() * Allowance::cost_of(word), verb);
    for (std::vector<std::string>* verbs : lines) {
      verbs->push_back(word);
      index[word].push_back(verbs);
    }
  }
}

std::size_t cost_of(const Line& line) {
  std::size_t cost = Allowance::cost_of(line.set);
  for (const auto& [words, slot] : line.elements) {
    if (words.empty()) cost += Allowance::cost_of(slot.name);
    for (const std::string& word : words) cost += Allowance::cost_of(word);
    for (const std::string& word : slot.choices) cost += Allowance::cost_of(word);
    for (const Preference& preference : slot.preferences) cost += Allowance::cost_of(preference.trait);
  }
  return cost;
}

void remove(Definitions& definitions, const json::Node& removals, Allowance& allowance) {
  removals.allow_keys({"actions", "verbs", "words", "directions", "rewrites", "answers"});
  if (const auto verbs = removals.find("verbs")) remove_verbs(definitions, *verbs);
  for (const json::Node& name : removals.items("actions")) {
    if (definitions.actions.erase(name.string()) == 0) fail_unknown_action(definitions, name);
  }
  for (const auto& [name, list] : removals.members("words")) {
    for (const Phrase& phrase : read_phrases(list, allowance)) {
      if (std::erase(class_named(definitions, name, list), phrase) == 0) {
        list.fail(fmt::format(R"("{}" is not in this class)", fmt::join(phrase, " ")));
      }
    }
  }
  for (const json::Node& name : removals.items("directions")) {
    if (definitions.directions.erase(text::fold(name.string())) == 0) name.fail("there is no such direction");
  }
  for (const json::Node& name : removals.items("answers")) {
    Action* action = text::lookup(definitions.actions, name.string());
    if (action == nullptr) fail_unknown_action(definitions, name);
    action->answers.clear();
  }
  for (const json::Node& from : removals.items("rewrites")) {
    const auto same = [&](const Rewrite& rewrite) { return rewrite.pattern() == from.string(); };
    if (std::erase_if(definitions.rewrites, same) == 0) from.fail("no rewrite has this pattern");
  }
}

void add_lines(Action& action, const json::Node& entry, Line line, Allowance& allowance) {
  if (entry.is_object()) {
    entry.allow_keys({"line", "set"});
    entry.read("set", line.set);
  }
  line.set = text::fold(line.set);
  for (Elements& elements : expand_notation(entry.is_object() ? entry.at("line") : entry)) {
    action.lines.emplace_back(line).elements = std::move(elements);
    allowance.spend(cost_of(action.lines.back()), entry);
  }
}

void add_action(Definitions& definitions, const std::string& name, const json::Node& node,
                Allowance& allowance) {
  if (name.empty()) node.fail("an action needs a name");
  const bool is_new = !definitions.actions.contains(name);
  Action& action = definitions.actions[name];
  action.name = name;
  if (const auto duty = std::ranges::find(duty_names, name); duty != duty_names.end())
    action.duty = static_cast<Duty>(duty - duty_names.begin());
  Line line{.elements = {}, .set = {}, .layer = definitions.layers};
  if (!node.is_array()) {
    node.allow_keys({"grammar", "set", "fallback", "standard", "risky", "costly", "looks", "meta",
                     "unmistakable", "verbatim", "answers"});
    node.read("set", line.set);
    node.read("fallback", action.fallback);
    node.read("standard", action.standard);
    node.read("risky", action.risky);
    node.read("costly", action.costly);
    node.read("looks", action.looks);
    node.read("meta", action.meta);
    node.read("unmistakable", action.unmistakable);
    node.read("verbatim", action.verbatim);
    if (const auto answers = node.find("answers")) add_phrases(action.answers, *answers, allowance);
  }
  const std::vector<json::Node> entries = node.is_array() ? node.items() : node.items("grammar");
  if (entries.empty() && is_new) node.fail(R"(a new action needs "grammar")");
  if (entries.empty() && !line.set.empty())
    node.fail(R"("set" applies to the "grammar" beside it, and there is none)");
  for (const json::Node& entry : entries) add_lines(action, entry, line, allowance);
}

void add_actions(Definitions& definitions, const json::Node& layer, Allowance& allowance) {
  const auto actions = layer.members("actions");
  for (const auto& [name, node] : actions) add_action(definitions, name, node, allowance);
  for (const auto& [name, node] : actions) {
    const auto fallback = node.is_object() ? node.find("fallback") : std::nullopt;
    if (fallback && !fallback->string().empty() && !definitions.actions.contains(fallback->string())) {
      fail_unknown_action(definitions, *fallback);
    }
  }
  for (auto& [name, action] : definitions.actions) {
    if (!definitions.actions.contains(action.fallback)) action.fallback.clear();
  }
  if (const auto synonyms = layer.find("synonyms")) add_synonyms(definitions, *synonyms, allowance);
}

std::string add_direction(Definitions& definitions, const std::string& name, const json::Node& list,
                          Allowance& allowance) {
  std::string direction = one_word(list, name);
  definitions.directions[direction].push_back({direction});
  add_phrases(definitions.directions[direction], list, allowance);
  return direction;
}

std::vector<std::string> read_value(const json::Node& value, Allowance& allowance) {
  std::vector<Elements> lines = expand_notation(value);
  if (lines.size() != 1 || lines.front().size() != 1 || lines.front().front().is_slot())
    value.fail(R"(expected single words, as in "grey|gray")");
  for (const std::string& word : lines.front().front().words)
    allowance.spend(Allowance::cost_of(word), value);
  return std::move(lines.front().front().words);
}

void add_words(Definitions& definitions, const json::Node& layer, Allowance& allowance) {
  for (const auto& [name, list] : layer.members("words"))
    add_phrases(class_named(definitions, name, list), list, allowance);
  for (const auto& [name, list] : layer.members("local_directions"))
    definitions.local_directions.insert(add_direction(definitions, name, list, allowance));
  for (const auto& [name, list] : layer.members("directions"))
    definitions.local_directions.erase(add_direction(definitions, name, list, allowance));
  for (const auto& [quality, values] : layer.members("qualities")) {
    for (const json::Node& value : values.items())
      definitions.qualities[text::fold(quality)].push_back(read_value(value, allowance));
  }
  for (const json::Node& names : layer.items("other_names"))
    definitions.other_names.push_back(read_value(names, allowance));
  for (const auto& [trait, list] : layer.members("states")) {
    std::vector<Phrase>& words = definitions.states[text::fold(trait)];
    add_phrases(words, list, allowance);
    if (std::ranges::any_of(words, [](const Phrase& phrase) { return phrase.size() != 1; })) {
      list.fail("a state is named by single words");
    }
  }
  for (const auto& [word, meant] : layer.members("short_forms"))
    definitions.short_forms[one_word(meant, word)] = one_word(meant, meant.string());
  for (const auto& [word, value] : layer.members("numbers"))
    definitions.numbers[one_word(value, word)] = value.integer(0);
  for (const auto& [word, value] : layer.members("ordinals"))
    definitions.ordinals[one_word(value, word)] = value.integer(1);
  layer.read("keyboard", definitions.keyboard);
  for (std::string& row : definitions.keyboard) row = text::fold(row);
}

/// Adds a phrase for each way to take one word from each element.
void add_each_phrase(std::vector<Phrase>& phrases, const Elements& line, const json::Node& item,
                     Allowance& allowance) {
  constexpr std::size_t longest_phrase = 32;
  if (line.size() > longest_phrase) item.fail(fmt::format("longer than {} words", longest_phrase));
  std::size_t ways = 1;
  for (const Element& element : line) {
    if (element.is_slot()) item.fail("a word list cannot hold a slot");
    ways *= element.words.size();
    if (ways > 1000) item.fail("this stands for more than 1000 phrases");
  }
  for (std::size_t way = 0; way < ways; ++way) {
    Phrase& phrase = phrases.emplace_back();
    phrase.reserve(line.size());
    std::size_t ways_after = ways;
    for (const Element& element : line) {
      ways_after /= element.words.size();
      phrase.push_back(element.words[way / ways_after % element.words.size()]);
      allowance.spend(Allowance::cost_of(phrase.back()), item);
    }
  }
}

}  // namespace

std::vector<Phrase> read_phrases(const json::Node& list, Allowance& allowance) {
  std::vector<Phrase> phrases;
  add_phrases(phrases, list, allowance);
  return phrases;
}

void add_phrases(std::vector<Phrase>& phrases, const json::Node& list, Allowance& allowance) {
  for (const json::Node& item : list.items()) {
    for (const Elements& line : expand_notation(item)) add_each_phrase(phrases, line, item, allowance);
  }
}

void add_layer(Definitions& definitions, const json::Node& layer) {
  layer.allow_version(format_version);
  layer.allow_keys({"$schema", "version", "note", "remove", "actions", "synonyms", "words", "directions",
                    "local_directions", "states", "qualities", "other_names", "short_forms", "numbers",
                    "ordinals", "keyboard", "rewrites", "messages", "speech"});
  Allowance allowance;
  if (const auto removals = layer.find("remove")) remove(definitions, *removals, allowance);
  add_actions(definitions, layer, allowance);
  add_words(definitions, layer, allowance);

  std::vector<Rewrite> rewrites;
  for (const json::Node& rule : layer.items("rewrites"))
    rewrites.emplace_back(rule, definitions.layers, allowance);
  definitions.rewrites.insert(definitions.rewrites.begin(), rewrites.begin(), rewrites.end());

  for (const auto& [id, message] : layer.members("messages")) {
    // The tests check the built-in ones, so that no program need do so as it starts.
    if (definitions.layers > 0) check_template(message);
    definitions.messages.insert_or_assign(id, Template{message.string()});
  }

  if (const auto speech = layer.find("speech")) {
    SpeechRules rules = definitions.speech ? *definitions.speech : SpeechRules::english();
    rules.layer(*speech, allowance);
    definitions.speech = std::make_shared<const SpeechRules>(std::move(rules));
  }
  constexpr std::size_t word_bytes = 160;
  definitions.bytes += allowance.spent() * word_bytes + json::bytes_of(layer);
}

}  // namespace hearken::lexicon
