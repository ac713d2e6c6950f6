#include "lexicon/vocabulary.hpp"

#include <algorithm>
#include <charconv>

#include "english/numerals.hpp"

namespace hearken::lexicon {
namespace {

PhraseNode& branch_for(PhraseNode& node, const WordInfo& word) {
  const auto place = std::ranges::lower_bound(node.next, &word, {}, &PhraseNode::Branch::word);
  return (place != node.next.end() && place->word == &word ? place : node.next.insert(place, {&word, {}}))
      ->node;
}

void add_to_set(WordInfo& info, std::string_view set) {
  if (!info.in_sets.empty() && text::same(info.in_sets.back(), set)) return;
  const auto place = std::ranges::lower_bound(info.in_sets, set);
  if (place == info.in_sets.end() || *place != set) info.in_sets.insert(place, set);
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

  int place = 0;
  for (const Phrase& verb : definitions.classes.at(static_cast<std::size_t>(WordClass::common_verb)))
    words_[verb.front()].commonness = place++;
  for (const auto& [direction, phrases] : definitions.directions) {
    const bool is_local = definitions.local_directions.contains(direction);
    for (const Phrase& phrase : phrases) {
      WordInfo& info = add_phrase(phrase, !is_local);
      info.directions.push_back({&phrase, direction, is_local});
      if (!is_local && phrase.size() == 1) compass_words_.add(phrase.front(), info);
    }
  }
  for (const auto& [trait, phrases] : definitions.states) {
    for (const Phrase& phrase : phrases) add_phrase(phrase, true).states.emplace_back(trait);
  }
  add_qualities(definitions);
  for (const auto& [word, meant] : definitions.short_forms) long_forms_[word] = &meant;
  for (std::size_t group = 0; group < definitions.other_names.size(); ++group) {
    for (const std::string& word : definitions.other_names[group]) words_[word].kin.push_back(group);
  }
  for (const auto& [word, value] : definitions.numbers) add_phrase({word}, true).number = value;
  for (const auto& [word, value] : definitions.ordinals) add_phrase({word}, true).ordinal = value;
}

void Vocabulary::add_class(const std::vector<Phrase>& phrases, WordClass word_class) {
  for (const Phrase& phrase : phrases) {
    PhraseNode* node = nullptr;
    for (const std::string& word : phrase) {
      WordInfo& info = words_[word];
      info.is_in_phrase = info.is_in_phrase || word_class != WordClass::common_verb;
      info.is_function_word =
          info.is_function_word || (phrase.size() == 1 && makes_function_words(word_class));
      if (phrase.size() == 1) class_words_.at(static_cast<std::size_t>(word_class)).add(word, info);
      if (node != nullptr) node->longer.add(word_class);
      node = node != nullptr ? &branch_for(*node, info) : &info;
    }
    if (node != nullptr) node->classes.add(word_class);
  }
}

void Vocabulary::add_later_word(const std::string& word, std::string_view set) {
  WordInfo& info = words_[word];
  add_to_set(info, set);
  if (info.cue != 0) return;
  info.cue = cue_of(word);
  later_words_.add(word, info);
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

  for (const Line* line : lines) add_line(*line);
}

void Vocabulary::add_line(const Line& line) {
  if (line.elements.front().is_slot()) verbless_.push_back(&line);
  for (const std::string& verb : line.elements.front().words) {
    WordInfo& info = words_[verb];
    if (info.lines.empty()) verbs_.add(verb, info);
    info.lines.push_back(&line);
    add_to_set(info, line.set);
  }
  for (const Element& element : std::span{line.elements}.subspan(1)) {
    for (const std::string& word : element.is_slot() ? element.slot.choices : element.words)
      add_later_word(word, line.set);
  }
  for (const Element& element : line.elements) {
    for (const std::string& choice : element.slot.choices) {
      for (const std::string& word : text::words_of(choice)) add_to_set(words_[word], line.set);
    }
  }
}

WordInfo& Vocabulary::add_phrase(const Phrase& phrase, bool is_function_word) {
  for (const std::string& word : phrase) words_[word].is_in_phrase = true;
  WordInfo& first = words_[phrase.front()];
  first.is_function_word = first.is_function_word || (is_function_word && phrase.size() == 1);
  return first;
}

const WordInfo& Vocabulary::operator[](std::string_view word) const {
  const WordInfo* info = words_.find(word);
  return info != nullptr ? *info : blank_;
}

std::size_t Vocabulary::longest_phrase(const WordInfo& first, text::TokenSpan tokens,
                                       const WordClasses& any) const {
  std::size_t longest = 0;
  const PhraseNode* node = &first;
  for (std::size_t length = 1;; ++length) {
    if (node->classes.meets(any)) longest = length;
    if (length == tokens.size() || !node->longer.meets(any)) return longest;
    const WordInfo* word = &(*this)[tokens[length].word];
    const auto branch = std::ranges::lower_bound(node->next, word, {}, &PhraseNode::Branch::word);
    if (branch == node->next.end() || branch->word != word) return longest;
    node = &branch->node;
  }
}

std::size_t Vocabulary::long_phrase_at(text::TokenSpan tokens) const {
  const std::size_t length = phrase_at(tokens, WordClasses::all_but({}));
  return length > 1 ? length : 0;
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
