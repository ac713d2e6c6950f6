#include "lexicon/vocabulary.hpp"

#include <algorithm>
#include <charconv>

#include "english/numerals.hpp"

namespace hearken::lexicon {
namespace {

const std::string& second_word(const WordInfo::ClassPhrase& phrase) { return (*phrase.words)[1]; }

template <typename Wanted>
std::size_t longest_phrase(const WordInfo& first, text::TokenSpan tokens, Wanted is_wanted) {
  if (tokens.size() < 2) return 0;
  std::size_t longest = 0;
  for (const auto& [words, word_class] :
       std::ranges::equal_range(first.phrases, tokens[1].word, {}, second_word)) {
    if (words->size() > longest && is_wanted(word_class) && starts_with(tokens, *words))
      longest = words->size();
  }
  return longest;
}

std::optional<std::int64_t> parse_digits(std::string_view digits) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
  return value;
}

}  // namespace

bool starts_with(text::TokenSpan tokens, const Phrase& phrase) {
  return tokens.size() >= phrase.size() &&
         std::ranges::equal(tokens.first(phrase.size()), phrase, {}, &text::Token::word);
}

Vocabulary::Vocabulary(const Definitions& definitions) {
  add_lines(definitions);
  for (std::size_t index = 0; index < definitions.classes.size(); ++index)
    add_class(definitions.classes.at(index), static_cast<WordClass>(index));
  for (auto& [word, info] : words_) std::ranges::sort(info.phrases, {}, second_word);
  int place = 0;
  for (const Phrase& verb : definitions.classes.at(static_cast<std::size_t>(WordClass::common_verb)))
    words_[verb.front()].commonness = place++;
  for (const auto& [direction, phrases] : definitions.directions) {
    const bool is_local = definitions.local_directions.contains(direction);
    for (const Phrase& phrase : phrases)
      add_phrase(phrase, !is_local).directions.push_back({&phrase, direction, is_local});
  }
  for (const auto& [trait, phrases] : definitions.states) {
    for (const Phrase& phrase : phrases) add_phrase(phrase, true).states.emplace_back(trait);
  }
  add_qualities(definitions);
  for (std::size_t group = 0; group < definitions.other_names.size(); ++group) {
    for (const std::string& word : definitions.other_names[group]) words_[word].kin.push_back(group);
  }
  for (const auto& [word, value] : definitions.numbers) add_phrase({word}, true).number = value;
  for (const auto& [word, value] : definitions.ordinals) add_phrase({word}, true).ordinal = value;
}

void Vocabulary::add_class(const std::vector<Phrase>& phrases, WordClass word_class) {
  for (const Phrase& phrase : phrases) {
    WordInfo& info = word_class == WordClass::common_verb
                         ? words_[phrase.front()]
                         : add_phrase(phrase, makes_function_words(word_class));
    info.starts.add(word_class);
    if (phrase.size() == 1) {
      info.classes.add(word_class);
    } else {
      info.phrases.push_back({&phrase, word_class});
    }
  }
}

void Vocabulary::add_qualities(const Definitions& definitions) {
  std::size_t quality = 0;
  for (const auto& [name, values] : definitions.qualities) {
    for (std::size_t value = 0; value < values.size(); ++value) {
      for (const std::string& word : values[value])
        add_phrase({word}, false).values.push_back({quality, value});
    }
    ++quality;
  }
}

void Vocabulary::add_lines(const Definitions& definitions) {
  std::vector<const Line*> lines;
  for (const auto& [name, action] : definitions.actions) {
    for (const Line& line : action.lines) lines.push_back(&line);
    for (const Phrase& phrase : action.answers) words_[phrase.front()].answers.push_back({&phrase, &action});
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
      for (const std::string& choice : element.slot.choices) {
        for (const std::string& word : text::words_of(choice)) words_[word].in_sets.insert(line->set);
      }
    }
  }
  std::ranges::sort(verbs_, {}, &Verb::word);
}

WordInfo& Vocabulary::add_phrase(const Phrase& phrase, bool is_function_word) {
  for (const std::string& word : phrase) words_[word].is_in_phrase = true;
  WordInfo& first = words_[phrase.front()];
  first.is_function_word = first.is_function_word || (is_function_word && phrase.size() == 1);
  return first;
}

const WordInfo& Vocabulary::operator[](std::string_view word) const {
  const WordInfo* info = text::lookup(words_, word);
  return info != nullptr ? *info : blank_;
}

std::size_t Vocabulary::phrase_at(text::TokenSpan tokens, const WordClasses& any) const {
  if (tokens.empty()) return 0;
  const WordInfo& info = (*this)[tokens.front().word];
  if (!info.starts.meets(any)) return 0;
  const std::size_t longest = longest_phrase(info, tokens, [&](WordClass each) { return any.has(each); });
  return longest == 0 && info.is(any) ? 1 : longest;
}

std::size_t Vocabulary::long_phrase_at(text::TokenSpan tokens) const {
  return tokens.empty()
             ? 0
             : longest_phrase((*this)[tokens.front().word], tokens, [](WordClass) { return true; });
}

bool Vocabulary::is_phrase(text::TokenSpan tokens, const WordClasses& any) const {
  return !tokens.empty() && phrase_at(tokens, any) == tokens.size();
}

DirectionMatch Vocabulary::direction_at(text::TokenSpan tokens) const {
  DirectionMatch longest;
  if (tokens.empty()) return longest;
  for (const auto& [words, direction, is_local] : (*this)[tokens.front().word].directions) {
    if (words->size() > longest.length && starts_with(tokens, *words))
      longest = {direction, words->size(), is_local};
  }
  return longest;
}

std::optional<std::int64_t> Vocabulary::number(const text::Token& token) const {
  return token.kind == text::Token::Kind::number ? parse_digits(token.word) : (*this)[token.word].number;
}

NumberMatch Vocabulary::number_at(text::TokenSpan tokens) const {
  english::NumberInWords sum;
  NumberMatch longest;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const bool may_lead = at == 0 && is(tokens[at], WordClass::any);
    if (may_lead || (sum.allows_and() && at == longest.length && is(tokens[at], WordClass::conjunction)))
      continue;
    const std::optional<std::int64_t> part = number(tokens[at]);
    const bool is_digits = tokens[at].kind == text::Token::Kind::number;
    if (!part || (is_digits && at > 0) || !sum.add(*part)) break;
    longest = {sum.value(), at + 1};
  }
  return longest;
}

std::optional<std::int64_t> Vocabulary::ordinal(const text::Token& token) const {
  const std::string_view digits = english::digits_of_ordinal(token.word);
  return digits.empty() ? (*this)[token.word].ordinal : parse_digits(digits);
}

}  // namespace hearken::lexicon
