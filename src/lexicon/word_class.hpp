#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <string_view>

namespace hearken::lexicon {

// clang-format off
/// The parts that words and phrases play outside grammar lines. docs/lexicon.md describes each.
enum class WordClass {
  article, any, my, their, all, both, except, conjunction, alternative, then, of, last, placeholder,
  it, them, him, his, her, self, you,
  preposition, holding_preposition, stray_preposition, instrument_preposition,
  courtesy, filler, lead, hesitant_lead, statement, question, copula, negation,
  body_part, body_adjective,
  back, salutation, yes, no, cancel,
  // From here on, a word has its part only in the right company, and is otherwise an ordinary word.
  common_verb,
  interjection, manner, expletive, smiley, urging, progressive, request, doubtful_lead, asking_lead, inquiry, offering, hearer, auxiliary,
  forgoing, sparing, unchanged, correction, hesitation, retraction, instead, instead_of,
  reason, purpose, condition, unless, otherwise, before, after, sooner, contrast, result,
  first, it_is, present, supposing, reporting, misgiving, likewise, twice, thrice, times, having, delegating, causing, steering,
  relative, locator, between, nearby, containing, part, distinguishing, other, empty, vague, half,
  particle, route, toward, inward, light_verb, title, man, woman, someone, mass_noun, private_verb,
};

inline constexpr auto word_class_names = std::to_array<std::string_view>({
    "article", "any", "my", "their", "all", "both", "except", "and", "or", "then", "of", "last", "placeholder",
    "it", "them", "him", "his", "her", "self", "you",
    "preposition", "holding_preposition", "stray_preposition", "instrument_preposition",
    "courtesy", "filler", "lead", "hesitant_lead", "statement", "question", "copula", "negation",
    "body_part", "body_adjective",
    "back", "salutation", "yes", "no", "cancel",
    "common_verb",
    "interjection", "manner", "expletive", "smiley", "urging", "progressive", "request", "doubtful_lead", "asking_lead", "inquiry", "offering", "hearer", "auxiliary",
    "forgoing", "sparing", "unchanged", "correction", "hesitation", "retraction", "instead", "instead_of",
    "reason", "purpose", "condition", "unless", "otherwise", "before", "after", "sooner", "contrast", "result",
    "first", "it_is", "present", "supposing", "reporting", "misgiving", "likewise", "twice", "thrice", "times", "having", "delegating", "causing", "steering",
    "relative", "locator", "between", "nearby", "containing", "part", "distinguishing", "other", "empty", "vague", "half",
    "particle", "route", "toward", "inward", "light_verb", "title", "man", "woman", "someone", "mass_noun", "private_verb",
});
// clang-format on

static_assert(word_class_names.size() == static_cast<std::size_t>(WordClass::private_verb) + 1);

constexpr bool makes_function_words(WordClass word_class) { return word_class < WordClass::common_verb; }

/// Some of the word classes.
class WordClasses {
 public:
  WordClasses() = default;

  /// Unlike a loop over a list, this is always worked out by the compiler.
  template <std::same_as<WordClass>... More>
  constexpr WordClasses(WordClass one, More... more) {
    add(one);
    (add(more), ...);
  }

  static constexpr WordClasses all_but(WordClasses some) {
    some.low_ = ~some.low_;
    some.high_ = ~some.high_;
    return some;
  }

  /// Of a table of pairs.
  static constexpr WordClasses keys_of(const auto& table) {
    WordClasses keys;
    for (const auto& pair : table) keys.add(pair.first);
    return keys;
  }

  constexpr void add(WordClass one) { (is_low(one) ? low_ : high_) |= bit_of(one); }
  constexpr bool has(WordClass one) const { return ((is_low(one) ? low_ : high_) & bit_of(one)) != 0; }
  constexpr bool meets(const WordClasses& other) const {
    return ((low_ & other.low_) | (high_ & other.high_)) != 0;
  }

 private:
  static constexpr unsigned width = 64;
  static_assert(word_class_names.size() <= std::size_t{2} * width);
  static constexpr bool is_low(WordClass one) { return static_cast<unsigned>(one) < width; }
  static constexpr std::uint64_t bit_of(WordClass one) {
    return std::uint64_t{1} << (static_cast<unsigned>(one) % width);
  }

  // Unlike a std::bitset, these can be filled at compile time.
  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

}  // namespace hearken::lexicon
