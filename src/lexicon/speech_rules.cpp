#include "lexicon/speech_rules.hpp"

#include <fmt/format.h>
#include <re2/re2.h>
#include <re2/set.h>

#include <algorithm>
#include <new>
#include <stdexcept>

#include "embedded/english_speech.hpp"
#include "english/words.hpp"
#include "json/document.hpp"
#include "text/tokens.hpp"
#include "text/word_map.hpp"

namespace hearken::lexicon {
namespace {

/// Of classes written out in patterns; many times what the built-in rules need.
constexpr std::size_t most_expanded_bytes = std::size_t{1} << 20U;

RE2::Options set_options() {
  RE2::Options options;
  options.set_log_errors(false);
  options.set_never_capture(true);
  options.set_case_sensitive(false);
  options.set_max_mem(std::int64_t{32} << 20U);
  return options;
}

}  // namespace

/// Phrases with a value each, found by the words that a text goes on with.
template <typename Value>
class PhraseTable {
 public:
  void add(std::span<const std::string> phrase, Value value) {
    std::string key;
    std::vector<Value>* values = nullptr;
    for (const std::string& word : phrase) values = &entries_[key.append(word).append(" ")];
    if (values != nullptr && !text::contains(*values, value)) values->push_back(std::move(value));
  }

  /// Calls `found(value, length)` for each phrase at the start of the words, shortest first.
  template <typename Found>
  void each_at(std::span<const std::string> words, Found found) const {
    std::string key;
    for (std::size_t length = 1; length <= words.size(); ++length) {
      const auto* values = text::lookup(entries_, key.append(words[length - 1]).append(" "));
      if (values == nullptr) return;
      for (const Value& value : *values) found(value, length);
    }
  }

 private:
  /// Every start of a phrase has an entry, so that a search can stop at the first miss.
  text::WordMap<std::vector<Value>> entries_;
};

struct SpeechRules::Index {
  explicit Index(Lists merged) : lists{std::move(merged)} {
    for (const auto& [standard, phrases] : lists.spellings) {
      const Phrase words = text::words_of(standard);
      for (const Phrase& phrase : phrases) {
        spellings.add(phrase, words);
        known.insert(phrase.begin(), phrase.end());
      }
    }
    Table<std::string> alternatives;
    for (const auto& [name, word_class] : lists.classes) alternatives[name] = add_class(word_class);
    for (const auto& [name, pattern] : lists.patterns) {
      const std::string literal = expand_classes(pattern.match, [](const std::string&) { return ""; });
      for (std::string& word : text::words_of(literal)) {
        if (english::is_word(word)) cue_words.push_back(std::move(word));
      }
    }
    std::ranges::sort(cue_words);
    cue_words.erase(std::ranges::unique(cue_words).begin(), cue_words.end());
    known.insert(cue_words.begin(), cue_words.end());

    std::size_t bytes = 0;
    const auto expand = [&](const std::string& name) {
      bytes += alternatives[name].size();
      return bytes > most_expanded_bytes ? "" : alternatives[name];
    };
    for (const auto& [name, pattern] : lists.patterns) {
      const std::string expanded = expand_classes(pattern.match, expand);
      if (bytes > most_expanded_bytes) return;
      if (set.Add(fmt::format("(?:^| )(?:{})(?: |$)", expanded), nullptr) < 0) return;
      patterns.push_back(&pattern);
    }
    compiled = set.Compile();
  }

  Respelling respell(std::span<const std::string> words) const {
    Respelling longest;
    spellings.each_at(words,
                      [&](const Phrase& standard, std::size_t length) { longest = {standard, length}; });
    return longest;
  }

  Phrase standard(std::span<const std::string> words) const {
    Phrase phrase;
    while (!words.empty()) {
      Respelling next = respell(words);
      if (next.length == 0) next = {words.first(1), 1};
      phrase.insert(phrase.end(), next.words.begin(), next.words.end());
      words = words.subspan(next.length);
    }
    return phrase;
  }

  /// Returns a pattern that matches the phrases of the class.
  std::string add_class(const SpeechClass& word_class) {
    std::vector<std::string> quoted;
    const auto add = [&](const Phrase& phrase) {
      classes.add(phrase, &word_class);
      quoted.push_back(RE2::QuoteMeta(fmt::to_string(fmt::join(phrase, " "))));
    };
    for (const Phrase& written : word_class.phrases) {
      Phrase phrase = standard(written);
      if (phrase.empty()) continue;
      add(phrase);
      cue_words.insert(cue_words.end(), phrase.begin(), phrase.end());
      if (!word_class.plurals) continue;
      for (std::string& plural : english::plurals_of(phrase.back())) {
        known.insert(plural);
        phrase.back() = std::move(plural);
        add(phrase);
      }
    }
    // RE2 shares the starts of neighbouring alternatives.
    std::ranges::sort(quoted);
    return quoted.empty() ? R"([^\s\S])" : fmt::to_string(fmt::join(quoted, "|"));
  }

  Lists lists;
  PhraseTable<Phrase> spellings;
  PhraseTable<const SpeechClass*> classes;
  std::vector<std::string> cue_words;
  text::WordSet known;
  RE2::Set set{set_options(), RE2::UNANCHORED};
  std::vector<const SpeechPattern*> patterns;  ///< In the order of the set.
  bool compiled = false;
};

const SpeechRules& SpeechRules::english() {
  static const SpeechRules built_in = [] {
    Lists lists;
    Allowance allowance;
    for (const auto& file : embedded::english_speech()) {
      add_speech(lists, json::Document{file.text, file.name}.root().at("speech"), allowance);
    }
    return SpeechRules{std::move(lists)};
  }();
  return built_in;
}

SpeechRules::SpeechRules(Lists lists) : index_{std::make_shared<const Index>(std::move(lists))} {}

void SpeechRules::layer(const json::Node& speech, Allowance& allowance) {
  Lists lists = index_->lists;
  add_speech(lists, speech, allowance);
  auto index = std::make_shared<const Index>(std::move(lists));
  if (!index->compiled) speech.fail("the patterns cannot be compiled together; they may be too large");
  index_ = std::move(index);
}

SpeechRules::Respelling SpeechRules::respell(std::span<const std::string> words) const {
  return index_->respell(words);
}

std::vector<SpeechRules::Found> SpeechRules::classes_at(std::span<const std::string> words) const {
  std::vector<Found> found;

  index_->classes.each_at(words, [&](const SpeechClass* word_class, std::size_t length) {
    found.push_back({word_class, length});
  });
  std::ranges::reverse(found);
  return found;
}

std::vector<const SpeechPattern*> SpeechRules::patterns_in(std::string_view words) const {
  std::vector<int> places;
  RE2::Set::ErrorInfo failure{RE2::Set::kNoError};
  if (index_->compiled) index_->set.Match({words.data(), words.size()}, &places, &failure);
  // A search that failed must not pass for a line with no threat in it.
  if (failure.kind == RE2::Set::kOutOfMemory) throw std::bad_alloc{};
  if (failure.kind != RE2::Set::kNoError) throw std::logic_error{"RE2 could not search the speech patterns"};
  std::ranges::sort(places);
  std::vector<const SpeechPattern*> found;
  found.reserve(places.size());
  for (const int place : places) found.push_back(index_->patterns[place]);
  return found;
}

bool SpeechRules::knows(std::string_view word) const { return index_->known.contains(word); }

std::span<const std::string> SpeechRules::words_like(std::string_view word) const {
  return std::ranges::equal_range(index_->cue_words, word.substr(0, 1), {},
                                  [](std::string_view each) { return each.substr(0, 1); });
}

}  // namespace hearken::lexicon
