#include "mine/words.hpp"

#include <fmt/format.h>
#include <re2/re2.h>
#include <unicode/locid.h>
#include <unicode/unistr.h>

#include <set>

namespace hearken::tools::mine {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t begin = text.find_first_not_of(blanks);
  return begin == std::string_view::npos ? "" : text.substr(begin, text.find_last_not_of(blanks) + 1 - begin);
}

std::string lower_case(std::string_view text) {
  std::string lower;
  return icu::UnicodeString::fromUTF8(text).toLower(icu::Locale::getRoot()).toUTF8String(lower);
}

Words words_of(std::string_view text) {
  static const RE2 word{R"(([\pL\pN\pM]+(?:['’-][\pL\pN\pM]+)*))"};
  const std::string lower = lower_case(text);
  Words words;
  re2::StringPiece rest{lower};
  for (std::string each; RE2::FindAndConsume(&rest, word, &each);) {
    if (each != "the" && each != "a" && each != "an") words.push_back(each);
  }
  return words;
}

std::string joined(std::span<const std::string> words, std::string_view between) {
  return fmt::format("{}", fmt::join(words, between));
}

bool is_small_word(std::string_view word) {
  static const std::set<std::string_view> small_words{
      "about",   "above", "across",  "against", "all",    "along",      "and",  "around", "at",    "away",
      "behind",  "below", "beneath", "beside",  "but",    "by",         "down", "except", "for",   "from",
      "her",     "him",   "his",     "in",      "inside", "into",       "it",   "me",     "my",    "near",
      "of",      "off",   "on",      "onto",    "out",    "over",       "some", "that",   "them",  "this",
      "through", "to",    "toward",  "towards", "under",  "underneath", "up",   "upon",   "using", "with"};
  return small_words.contains(word);
}

std::vector<Words> phrases_of(const Words& command) {
  std::vector<Words> phrases;
  // What follows ABOUT is a topic, for which any word will do.
  for (std::size_t at = 1; at < command.size() && command[at] != "about"; ++at) {
    if (is_small_word(command[at])) continue;
    if (at == 1 || is_small_word(command[at - 1])) phrases.emplace_back();
    phrases.back().push_back(command[at]);
  }
  return phrases;
}

}  // namespace hearken::tools::mine
