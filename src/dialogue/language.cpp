#include "hearken/dialogue/language.hpp"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <cstdint>
#include <random>

#include "dialogue/garble.hpp"
#include "hearken/printable.hpp"
#include "text/code_points.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace hearken::dialogue {
namespace detail {
namespace {

const Names& syllables_of(const Language& language) {
  static const Names plain{"ak", "bo",  "dra", "el", "fen", "gu", "ith", "ka", "lo",  "mur",
                           "na", "osh", "pe",  "ri", "sha", "tu", "ul",  "ve", "wyn", "zo"};
  return language.syllables.empty() ? plain : language.syllables;
}

// The standard fixes what seed_seq and minstd_rand give, so every platform hears the same; std::hash
// would not do.
std::minstd_rand dice_for(const Language& language, std::string_view word) {
  std::vector<std::uint8_t> bytes{language.id.begin(), language.id.end()};
  bytes.push_back(0);
  bytes.insert(bytes.end(), word.begin(), word.end());
  std::seed_seq seed(bytes.begin(), bytes.end());
  return std::minstd_rand{seed};
}

std::string invent(const Names& syllables, std::string_view word, std::minstd_rand& dice) {
  const std::size_t length = std::min(word.size() / letters_per_syllable + 1, most_syllables);
  std::string invented;
  for (std::size_t i = 0; i < length; ++i) invented += syllables[dice() % syllables.size()];
  if (text::fold(invented) == word) invented += syllables.front();
  return invented;
}

}  // namespace

std::string capitalised(std::string_view phrase) {
  std::size_t rest = 0;
  const UChar32 first = phrase.empty() ? -1 : text::next_code_point(phrase, rest);
  if (first < 0) return std::string{phrase};
  std::string result;
  icu::UnicodeString{u_totitle(first)}.toUTF8String(result);
  return result.append(phrase.substr(rest));
}

std::string garble_except(const NameSet* taught, const Language& language, std::string_view speech,
                          int skill) {
  std::string heard;
  std::size_t copied = 0;
  for (const text::Token& token : text::tokenize(speech)) {
    if (token.kind != text::Token::Kind::word || (taught && taught->contains(token.word))) continue;
    std::minstd_rand dice = dice_for(language, token.word);
    if (static_cast<int>(dice() % fluent) < skill) continue;

    const std::string invented = invent(syllables_of(language), token.word, dice);
    heard += speech.substr(copied, token.begin - copied);
    heard += text::starts_with_capital(speech.substr(token.begin)) ? capitalised(invented) : invented;
    copied = token.end;
  }
  return heard.append(speech.substr(copied));
}

}  // namespace detail

std::string garble(const Language& language, std::string_view speech, int skill) {
  return detail::garble_except(nullptr, language, printable(speech), skill);
}

}  // namespace hearken::dialogue
