#pragma once

#include <string>
#include <string_view>
#include <vector>

// Every word here is folded, unless it is said to be as printed.
namespace hearken::english {

/// Whether it is a lower-case entry of the word list.
bool is_word(std::string_view word);
/// Whether the word list has it with -ING, and so whether it could be meant as a verb: HOOK could, POOR could
/// not.
bool has_ing_form(std::string_view word);
/// Whether it is an adverb of manner: CAREFULLY, but not JELLY or FAMILY.
bool is_adverb(std::string_view word);

/// Its plurals, regular or not; empty if it is one already.
std::vector<std::string> plurals_of(std::string_view noun);
/// What it may be the plural of; empty if it does not look like one (GLASS).
std::vector<std::string> singulars_of(std::string_view noun);
/// The owner in KEEPER'S; empty if it is no possessive.
inline std::string_view owner_in(std::string_view word) {
  if (word.size() <= 2) return {};
  if (word.ends_with("'s")) return word.substr(0, word.size() - 2);
  return word.ends_with("s'") ? word.substr(0, word.size() - 1) : std::string_view{};
}
/// The verbs that an -ing or -s form may come from: OPENING, TAKING, DROPPING, PUSHES.
std::vector<std::string> verb_stems_of(std::string_view word);
/// The verbs that a past form may come from: OPENED, TOOK, TAKEN.
std::vector<std::string> present_forms_of(std::string_view word);

/// Whether one word is the other with UN, NON or the like before it.
bool is_denial_of(std::string_view word, std::string_view base);

/// The same word across the Atlantic: COLOUR and COLOR, GREY and GRAY.
std::vector<std::string> variants_of(std::string_view word);

}  // namespace hearken::english
