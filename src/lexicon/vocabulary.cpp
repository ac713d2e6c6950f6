#include "lexicon/vocabulary.hpp"

#include <algorithm>
#include <charconv>

#include "english/numerals.hpp"

namespace hearken::lexicon {
namespace {

bool starts_with(text::TokenSpan tokens, const Phrase& phrase) {
  return tokens.size() >= phrase.size() &&
         std::ranges::equal(tokens.first(phrase.size()), phrase, {}, &text::Token::word);
}

std::optional<std::int64_t> parse_digits(std::string_view digits) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
  return value;
}

}  // namespace

Vocabulary::Vocabulary(const Definitions& definitions) {
  add_lines(definitions);
  for (std::size_t index = 0; index < definitions.classes.size(); ++index) {
    const auto word_class = static_cast<WordClass>(index);
    for (const Phrase& phrase : definitions.classes.at(index)) {
      WordInfo& info =
          word_class == WordClass::common_verb ? words_[phrase.front()] : add_function_words(phrase);
      if (phrase.size() == 1) {
        info.classes.set(index);
      } else {
        info.phrases.push_back({&phrase, word_class});
      }
    }
  }
  int place = 0;
  for (const Phrase& verb : definitions.classes.at(static_cast<std::size_t>(WordClass::common_verb)))
    words_[verb.front()].commonness = place++;
  for (const auto& [direction, phrases] : definitions.directions) {
    for (const Phrase& phrase : phrases)
      add_function_words(phrase).directions.push_back({&phrase, direction});
  }
  for (const auto& [trait, phrases] : definitions.states) {
    for (const Phrase& phrase : phrases) add_function_words(phrase).states.emplace_back(trait);
  }
  for (const auto& [word, value] : definitions.numbers) add_function_words({word}).number = value;
  for (const auto& [word, value] : definitions.ordinals) add_function_words({word}).ordinal = value;
}

void Vocabulary::add_lines(const Definitions& definitions) {
  std::vector<const Line*> lines;
  for (const auto& [name, action] : definitions.actions) {
    for (const Line& line : action.lines) lines.push_back(&line);
  }
  std::ranges::stable_sort(lines, std::greater{},
                           [](const Line* line) { return std::pair{line->layer, line->action->standard}; });

  for (const Line* line : lines) {
    if (line->elements.front().is_slot()) verbless_.push_back(line);
    for (const std::string& verb : line->elements.front().words) {
      std::vector<const Line*>& started = words_[verb].lines;
      if (started.empty()) verbs_.push_back({verb, spelling::Letters{verb}, &words_[verb]});
      started.push_back(line);
    }
    for (const Element& element : line->elements) {
      for (const std::string& word : element.words) words_[word].in_sets.insert(line->set);
      for (const std::string& word : element.slot.choices) words_[word].in_sets.insert(line->set);
    }
  }
  std::ranges::sort(verbs_, {}, &Verb::word);
}

WordInfo& Vocabulary::add_function_words(const Phrase& phrase) {
  for (const std::string& word : phrase)
    (phrase.size() == 1 ? words_[word].is_function_word : words_[word].is_in_phrase) = true;
  return words_[phrase.front()];
}

const WordInfo& Vocabulary::operator[](std::string_view word) const {
  const WordInfo* info = text::lookup(words_, word);
  return info != nullptr ? *info : blank_;
}

std::size_t Vocabulary::phrase_at(text::TokenSpan tokens, WordClass word_class) const {
  if (tokens.empty()) return 0;
  const WordInfo& info = (*this)[tokens.front().word];
  std::size_t longest = info.is(word_class) ? 1 : 0;
  for (const auto& [words, its_class] : info.phrases) {
    if (its_class == word_class && starts_with(tokens, *words)) longest = std::max(longest, words->size());
  }
  return longest;
}

bool Vocabulary::is_phrase(text::TokenSpan tokens, WordClass word_class) const {
  return !tokens.empty() && phrase_at(tokens, word_class) == tokens.size();
}

DirectionMatch Vocabulary::direction_at(text::TokenSpan tokens) const {
  DirectionMatch longest;
  if (tokens.empty()) return longest;
  for (const auto& [words, direction] : (*this)[tokens.front().word].directions) {
    if (words->size() > longest.length && starts_with(tokens, *words)) longest = {direction, words->size()};
  }
  return longest;
}

std::optional<std::int64_t> Vocabulary::number(const text::Token& token) const {
  return token.kind == text::Token::Kind::number ? parse_digits(token.word) : (*this)[token.word].number;
}

std::optional<std::int64_t> Vocabulary::ordinal(const text::Token& token) const {
  const std::string_view digits = english::digits_of_ordinal(token.word);
  return digits.empty() ? (*this)[token.word].ordinal : parse_digits(digits);
}

}  // namespace hearken::lexicon
