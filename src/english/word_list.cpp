#include <algorithm>
#include <array>
#include <cstdint>

#include "embedded/english_sieve.hpp"
#include "embedded/english_words.hpp"
#include "english/endings.hpp"
#include "english/sorted_lines.hpp"
#include "english/words.hpp"
#include "text/word_map.hpp"

namespace hearken::english {
namespace {

/// False for about nine in ten of the words that are not listed. sift_words.py sets a bit for each that is.
bool passes_sieve(std::string_view word) {
  const std::string_view bits = embedded::english_sieve().front().text;
  std::uint32_t hash = 0x811c9dc5U;
  for (const char letter : word) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x01000193U;
  const auto bit = static_cast<std::size_t>((std::uint64_t{hash} * bits.size() * 8) >> 32U);
  return ((static_cast<unsigned char>(bits[bit / 8]) >> (bit % 8)) & 1U) != 0;
}

bool is_listed(std::string_view word) {
  return passes_sieve(word) && !line_for(embedded::english_words().front().text, word).empty();
}

// Each looks like an adjective and -ly, but is a thing or describes one.
constexpr auto false_adverbs = std::to_array<std::string_view>(
    {"apply",   "assembly", "belly",   "billy",   "bristly",  "bubbly",  "bully",    "burly",
     "chilly",  "comply",   "costly",  "crinkly", "crumbly",  "cuddly",  "curly",    "deadly",
     "dolly",   "drizzly",  "early",   "earthly", "elderly",  "filly",   "friendly", "frilly",
     "ghostly", "gravelly", "grizzly", "gully",   "heavenly", "hilly",   "holly",    "homely",
     "homily",  "imply",    "jelly",   "jolly",   "kingly",   "likely",  "lively",   "lolly",
     "lonely",  "lovely",   "lowly",   "manly",   "multiply", "orderly", "pearly",   "pebbly",
     "portly",  "prickly",  "rally",   "reply",   "scaly",    "sickly",  "silly",    "smelly",
     "sparkly", "stately",  "steely",  "supply",  "tally",    "wobbly",  "woolly",   "wrinkly"});

}  // namespace

bool is_word(std::string_view word) {
  const std::string_view owner = owner_in(word);
  return is_listed(owner.empty() ? word : owner);
}

bool has_ing_form(std::string_view word) {
  if (word.size() < 2 || !is_listed(word)) return false;
  const auto has_participle = [&](std::size_t dropped, std::string_view added) {
    return is_listed(with_ending(word, dropped, added) + "ing");
  };
  if (word.ends_with("ie") && has_participle(2, "y")) return true;
  if (word.ends_with('e') && has_participle(1, "")) return true;
  if (word.ends_with('c') && has_participle(0, "k")) return true;
  if (has_participle(0, word.substr(word.size() - 1))) return true;
  return !doubles_last_letter(word) && has_participle(0, "");
}

bool is_adverb(std::string_view word) {
  if (word.size() < 5 || !word.ends_with("ly")) return false;
  if (text::contains(false_adverbs, word)) return false;
  constexpr auto adjective_endings = std::to_array<Ending>(
      {{"ly", ""}, {"ily", "y"}, {"ly", "le"}, {"lly", "ll"}, {"uly", "ue"}, {"ically", "ic"}});
  return is_listed(word) && std::ranges::any_of(adjective_endings, [&](const Ending& ending) {
           if (!word.ends_with(ending.from)) return false;
           const std::string adjective = with_ending(word, ending.from.size(), ending.to);
           return adjective.size() >= 3 && is_listed(adjective);
         });
}

}  // namespace hearken::english
