#include <algorithm>
#include <array>

#include "english/endings.hpp"
#include "english/words.hpp"
#include "text/word_map.hpp"

namespace hearken::english {
namespace {

// Singular, then plural. These also end compounds: WEREWOLF, SWORDSMAN, DORMOUSE.
constexpr auto irregular_endings = std::to_array<Ending>(
    {{"man", "men"},       {"child", "children"}, {"person", "people"}, {"foot", "feet"},
     {"tooth", "teeth"},   {"goose", "geese"},    {"mouse", "mice"},    {"knife", "knives"},
     {"wife", "wives"},    {"lf", "lves"},        {"leaf", "leaves"},   {"loaf", "loaves"},
     {"sheaf", "sheaves"}, {"thief", "thieves"},  {"hoof", "hooves"},   {"warf", "warves"},
     {"scarf", "scarves"}, {"wharf", "wharves"},  {"staff", "staves"},  {"eau", "eaux"}});

constexpr auto irregular_words = std::to_array<Ending>({{"ox", "oxen"},
                                                        {"die", "dice"},
                                                        {"louse", "lice"},
                                                        {"life", "lives"},
                                                        {"penny", "pence"},
                                                        {"brother", "brethren"},
                                                        {"quiz", "quizzes"},
                                                        {"cherub", "cherubim"},
                                                        {"seraph", "seraphim"},
                                                        {"cactus", "cacti"},
                                                        {"fungus", "fungi"},
                                                        {"octopus", "octopi"},
                                                        {"magus", "magi"},
                                                        {"nucleus", "nuclei"},
                                                        {"radius", "radii"},
                                                        {"papyrus", "papyri"},
                                                        {"sarcophagus", "sarcophagi"},
                                                        {"stylus", "styli"},
                                                        {"homunculus", "homunculi"},
                                                        {"succubus", "succubi"},
                                                        {"incubus", "incubi"},
                                                        {"alga", "algae"},
                                                        {"antenna", "antennae"},
                                                        {"amphora", "amphorae"},
                                                        {"formula", "formulae"},
                                                        {"larva", "larvae"},
                                                        {"nebula", "nebulae"},
                                                        {"vertebra", "vertebrae"},
                                                        {"appendix", "appendices"},
                                                        {"codex", "codices"},
                                                        {"index", "indices"},
                                                        {"matrix", "matrices"},
                                                        {"vertex", "vertices"},
                                                        {"vortex", "vortices"},
                                                        {"axis", "axes"},
                                                        {"crisis", "crises"},
                                                        {"oasis", "oases"},
                                                        {"thesis", "theses"},
                                                        {"automaton", "automata"},
                                                        {"criterion", "criteria"},
                                                        {"phenomenon", "phenomena"},
                                                        {"bacterium", "bacteria"},
                                                        {"datum", "data"},
                                                        {"medium", "media"},
                                                        {"stratum", "strata"}});

// Singular, though they end as plurals do and leave a word when the ending goes.
constexpr auto false_plurals = std::to_array<std::string_view>(
    {"abdomen", "amen", "as", "bellows", "bus", "canvas", "his", "is", "lens", "mews", "news", "omen", "plus",
     "pus", "ramen", "specimen", "this", "us", "yes"});

bool hisses(std::string_view word) {
  return word.ends_with('s') || word.ends_with('x') || word.ends_with('z') || word.ends_with("ch") ||
         word.ends_with("sh");
}

void add(std::vector<std::string>& words, std::string word) {
  if (!text::contains(words, word)) words.push_back(std::move(word));
}

// Nouns and verbs take -s alike.
std::vector<std::string> without_s(std::string_view word) {
  std::vector<std::string> stems;
  if (word.size() < 3 || !word.ends_with('s') || word.ends_with("ss") || word.ends_with("'s")) return stems;
  stems.push_back(with_ending(word, 1, ""));
  if (word.size() > 4 && word.ends_with("ies")) stems.push_back(with_ending(word, 3, "y"));
  if (word.size() > 3 && word.ends_with("es")) {
    std::string stem = with_ending(word, 2, "");
    if (hisses(stem) || stem.ends_with('o')) stems.push_back(std::move(stem));
  }
  return stems;
}

// A real word comes from real words, so ATLAS is no plural. An invented one (ZORKMIDS) may come from any.
std::vector<std::string> plausible(std::string_view word, std::vector<std::string> stems) {
  if (stems.empty()) return stems;
  const auto invented = [](const std::string& stem) { return !is_word(stem); };
  if (is_word(word)) {
    std::erase_if(stems, invented);
  } else {
    std::ranges::rotate(stems, std::ranges::find_if_not(stems, invented));
  }
  return stems;
}

}  // namespace

std::vector<std::string> singulars_of(std::string_view noun) {
  std::vector<std::string> singulars;
  if (text::contains(false_plurals, noun)) return singulars;
  for (const auto& [singular, plural] : irregular_endings) {
    if (noun.ends_with(plural)) add(singulars, with_ending(noun, plural.size(), singular));
  }
  for (std::string& stem : without_s(noun)) add(singulars, std::move(stem));
  singulars = plausible(noun, std::move(singulars));
  for (const auto& [singular, plural] : irregular_words) {
    if (noun == plural) add(singulars, std::string{singular});
  }
  return singulars;
}

std::vector<std::string> plurals_of(std::string_view noun) {
  std::vector<std::string> plurals;
  if (noun.empty()) return plurals;
  // An invented word in -us or -is is more likely one thing than several.
  const bool latin = !is_word(noun) && (noun.ends_with("us") || noun.ends_with("is"));
  if (!latin && !singulars_of(noun).empty()) return plurals;

  for (const auto& [singular, plural] : irregular_words) {
    if (noun == singular) add(plurals, std::string{plural});
  }
  for (const auto& [singular, plural] : irregular_endings) {
    if (noun.ends_with(singular)) add(plurals, with_ending(noun, singular.size(), plural));
  }
  // The regular form is always there too, for players type it: MOUSES, DWARFS.
  if (noun.size() > 1 && noun.ends_with('y') && !is_vowel(noun[noun.size() - 2])) {
    add(plurals, with_ending(noun, 1, "ies"));
  } else if (hisses(noun)) {
    add(plurals, with_ending(noun, 0, "es"));
    if (std::string hard = with_ending(noun, 0, "s"); noun.ends_with("ch") && is_word(hard))
      add(plurals, hard);
  } else {
    add(plurals, with_ending(noun, 0, "s"));
    if (std::string longer = with_ending(noun, 0, "es");
        noun.size() > 3 && noun.ends_with('o') && is_word(longer)) {
      add(plurals, longer);
    }
  }
  return plurals;
}

bool is_denial_of(std::string_view word, std::string_view base) {
  constexpr std::array<std::string_view, 5> prefixes{"un", "non", "dis", "de", "anti"};
  return word.ends_with(base) && std::ranges::count(prefixes, word.substr(0, word.size() - base.size())) > 0;
}

std::vector<std::string> verb_stems_of(std::string_view word) {
  if (!word.ends_with("ing")) return plausible(word, without_s(word));

  const std::string_view stem = word.substr(0, word.size() - 3);
  std::vector<std::string> stems;
  // THING and STRING have no syllable before the ending.
  if (stem.size() < 2 || std::ranges::none_of(stem, is_vowel)) return stems;
  if (stem.size() == 2 && stem.ends_with('y')) stems.push_back(with_ending(stem, 1, "ie"));
  if (!doubles_last_letter(stem)) stems.emplace_back(stem);
  if (!is_vowel(stem.back()) || stem.ends_with('u') || stem.ends_with('y')) {
    stems.push_back(with_ending(stem, 0, "e"));
  }
  if (stem.size() > 3 && (stem.back() == stem[stem.size() - 2] || stem.ends_with("ick"))) {
    stems.push_back(with_ending(stem, 1, ""));
  }
  return plausible(word, std::move(stems));
}

}  // namespace hearken::english
