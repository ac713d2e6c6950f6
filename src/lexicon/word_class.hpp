#pragma once

#include <array>
#include <string_view>

namespace hearken::lexicon {

// clang-format off
/// The parts that words and phrases play outside grammar lines. docs/lexicon.md describes each.
enum class WordClass {
  article, any, my, their, all, both, except, conjunction, then, of, last, placeholder,
  it, them, him, her, self, you,
  preposition, holding_preposition, stray_preposition, instrument_preposition,
  courtesy, filler, lead, hesitant_lead, statement, question, copula, negation,
  body_part, body_adjective,
  back, salutation, yes, no, cancel, common_verb,
};

inline constexpr auto word_class_names = std::to_array<std::string_view>({
    "article", "any", "my", "their", "all", "both", "except", "and", "then", "of", "last", "placeholder",
    "it", "them", "him", "her", "self", "you",
    "preposition", "holding_preposition", "stray_preposition", "instrument_preposition",
    "courtesy", "filler", "lead", "hesitant_lead", "statement", "question", "copula", "negation",
    "body_part", "body_adjective",
    "back", "salutation", "yes", "no", "cancel", "common_verb",
});

// clang-format on

static_assert(word_class_names.size() == static_cast<std::size_t>(WordClass::common_verb) + 1);

}  // namespace hearken::lexicon
