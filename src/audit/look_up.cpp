// What is known of a name is listed after each layer in turn. The differences say which layer did what.
#include <fmt/format.h>

#include <array>
#include <cctype>

#include "audit/audit_data.hpp"
#include "embedded/english_speech.hpp"
#include "english/words.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"
#include "text/word_map.hpp"

namespace hearken {
namespace audit {
namespace {

using Facts = std::vector<Audit::Fact>;
using lexicon::Phrase;

auto same_as(const Audit::Fact& fact) {
  return [&fact](const Audit::Fact& other) { return other.kind == fact.kind && other.text == fact.text; };
}

void note(Facts& facts, std::string kind, std::string text) {
  Audit::Fact fact{std::move(kind), std::move(text)};
  if (std::ranges::none_of(facts, same_as(fact))) facts.push_back(std::move(fact));
}

std::string line_text(const Data& data, const lexicon::Line& line) {
  const std::string& notation = data.origin(line).notation.string();
  return line.set.empty() ? notation : fmt::format("{} (in the set {})", notation, line.set);
}

void action_facts(const Data& data, const lexicon::Action& action, Facts& facts) {
  using lexicon::Action;
  constexpr std::array<std::pair<const char*, bool Action::*>, 7> flags{
      {{"standard", &Action::standard},
       {"risky", &Action::risky},
       {"costly", &Action::costly},
       {"looks", &Action::looks},
       {"meta", &Action::meta},
       {"unmistakable", &Action::unmistakable},
       {"verbatim", &Action::verbatim}}};
  note(facts, "action", action.name);
  for (const auto& [name, flag] : flags) {
    if (action.*flag) note(facts, "flag", name);
  }
  if (!action.fallback.empty()) note(facts, "fallback", action.fallback);
  for (const lexicon::Line& line : action.lines) note(facts, "line", line_text(data, line));
}

void grammar_facts(const Data& data, const lexicon::Definitions& merged, const std::string& name,
                   const Phrase& words, Facts& facts) {
  const auto takes = [](const lexicon::Element& element, const std::string& word) {
    return text::contains(element.words, word) || text::contains(element.slot.choices, word);
  };
  for (const auto& [action_name, action] : merged.actions) {
    if (action_name == name) continue;
    if (action.fallback == name) note(facts, "fallback of", action_name);
    for (const lexicon::Line& line : action.lines) {
      const auto found = std::ranges::search(line.elements, words, takes).begin();
      if (found == line.elements.end()) continue;
      note(facts, found == line.elements.begin() ? "verb" : "grammar word",
           fmt::format("{}: {}", action_name, line_text(data, line)));
    }
  }
}

void phrase_facts(std::span<const Phrase> phrases, const Phrase& words, const char* kind,
                  std::string_view meaning, Facts& facts) {
  for (const Phrase& phrase : phrases) {
    if (phrase == words) note(facts, kind, std::string{meaning});
  }
}

void word_facts(const lexicon::Definitions& merged, const std::string& word, Facts& facts) {
  for (const auto& [quality, values] : merged.qualities) {
    const auto has_word = [&](const std::vector<std::string>& value) { return text::contains(value, word); };
    if (std::ranges::any_of(values, has_word)) note(facts, "quality", quality);
  }
  for (const std::vector<std::string>& names : merged.other_names) {
    if (text::contains(names, word)) note(facts, "other names", fmt::to_string(fmt::join(names, "|")));
  }
  if (const auto* meant = text::lookup(merged.short_forms, word)) note(facts, "short for", *meant);
  if (const auto* value = text::lookup(merged.numbers, word)) note(facts, "number", std::to_string(*value));
  if (const auto* value = text::lookup(merged.ordinals, word)) note(facts, "ordinal", std::to_string(*value));
}

bool pattern_has(std::string pattern, const std::string& words) {
  std::ranges::replace_if(
      pattern, [](unsigned char each) { return each < 0x80 && std::isalnum(each) == 0; }, ' ');
  return fmt::format(" {} ", pattern).find(fmt::format(" {} ", words)) != std::string::npos;
}

Facts facts_in(const Data& data, const lexicon::Definitions& merged, const std::string& name,
               const Phrase& words) {
  Facts facts;
  const std::string joined = fmt::to_string(fmt::join(words, " "));
  if (const auto* action = text::lookup(merged.actions, name)) action_facts(data, *action, facts);
  grammar_facts(data, merged, name, words, facts);
  for (std::size_t at = 0; at < merged.classes.size(); ++at)
    phrase_facts(merged.classes.at(at), words, "word class", lexicon::word_class_names.at(at), facts);
  for (const auto& [way, phrases] : merged.directions) phrase_facts(phrases, words, "direction", way, facts);
  for (const auto& [trait, phrases] : merged.states) phrase_facts(phrases, words, "state", trait, facts);
  for (const auto& [action_name, action] : merged.actions)
    phrase_facts(action.answers, words, "answered by", action_name, facts);
  word_facts(merged, joined, facts);
  for (const lexicon::Rewrite& rewrite : merged.rewrites) {
    if (pattern_has(rewrite.pattern(), joined)) note(facts, "rewrite", rewrite.pattern());
  }
  for (const auto& [id, message] : merged.messages) {
    const bool is_its_question =
        id.starts_with("which." + name + '.') || id.starts_with("missing." + name + '.');
    if (id == name || is_its_question) note(facts, "message", fmt::format("{}: {}", id, message.source()));
  }
  return facts;
}

/// Notes that a layer added or removed a fact.
void record(Facts& history, Audit::Fact fact, std::string_view source, bool removed) {
  fact.source = source;
  fact.removed = removed;
  const auto old = std::ranges::find_if(history, same_as(fact));
  if (old == history.end()) {
    history.push_back(std::move(fact));
  } else if (old->removed != removed) {
    *old = std::move(fact);
  }
}

void record_speech(const json::Node& layer, const Phrase& words, Facts& history) {
  const auto speech = layer.find("speech");
  if (!speech) return;
  lexicon::Allowance allowance;
  for (const auto& [part, removed] : {std::pair{speech->find("remove"), true}, std::pair{speech, false}}) {
    if (!part) continue;
    for (const auto& [key, kind] :
         {std::pair{"classes", "speech class"}, std::pair{"spellings", "spelling of"}}) {
      for (const auto& [name, node] : part->members(key)) {
        const auto list = node.is_array() ? node : node.find("words");
        if (list && text::contains(lexicon::read_phrases(*list, allowance), words))
          record(history, {kind, name}, layer.source(), removed);
      }
    }
  }
}

void add_line_words(const std::string& action, const lexicon::Line& line, std::vector<Audit::Word>& words) {
  using Type = lexicon::Slot::Type;
  const lexicon::Elements& elements = line.elements;
  for (std::size_t at = 0; at < elements.size(); ++at) {
    const Type next = at + 1 < elements.size() ? elements[at + 1].slot.type : Type::thing;
    for (const std::string& word : elements[at].words)
      words.push_back(
          {word, at == 0 ? "verb" : "grammar word", action, next == Type::text || next == Type::topic});
  }
}

}  // namespace
}  // namespace audit

std::vector<Audit::Word> Audit::words() const {
  const lexicon::Definitions& merged = data_->merged();
  std::vector<Word> all;
  for (const auto& [name, action] : merged.actions) {
    for (const lexicon::Line& line : action.lines) audit::add_line_words(name, line, all);
  }
  const auto add = [&](std::span<const lexicon::Phrase> phrases, const char* kind, std::string_view meaning) {
    for (const lexicon::Phrase& phrase : phrases) {
      if (phrase.size() == 1) all.push_back({phrase.front(), kind, std::string{meaning}});
    }
  };
  for (const auto& [way, phrases] : merged.directions) add(phrases, "direction", way);
  for (std::size_t at = 0; at < merged.classes.size(); ++at)
    add(merged.classes.at(at), "word class", lexicon::word_class_names.at(at));
  return all;
}

bool Audit::is_english(std::string_view word) { return english::is_word(word); }

std::vector<Audit::Fact> Audit::look_up(std::string_view name) const {
  const lexicon::Phrase words = text::words_of(name);
  if (words.empty()) return {};
  const lexicon::Definitions& merged = data_->merged();
  const bool is_exact = merged.actions.contains(name) || merged.messages.contains(name);
  const std::string id = is_exact ? std::string{name} : text::fold(text::trim(name));

  audit::Facts history;
  for (const auto& layer : data_->layers) {
    const std::string_view source = layer.document.root().source();
    const audit::Facts now = audit::facts_in(*data_, *layer.merged, id, words);
    for (const Fact& fact : audit::Facts{history}) {
      if (std::ranges::none_of(now, audit::same_as(fact))) audit::record(history, fact, source, true);
    }
    for (const Fact& fact : now) audit::record(history, fact, source, false);
  }
  for (const auto& file : embedded::english_speech())
    audit::record_speech(json::Document{file.text, std::string{"en/"}.append(file.name)}.root(), words,
                         history);
  for (const auto& layer : data_->layers) audit::record_speech(layer.document.root(), words, history);
  return history;
}

}  // namespace hearken
