#include <algorithm>
#include <array>

#include "english/endings.hpp"
#include "english/words.hpp"
#include "text/word_map.hpp"

namespace hearken::english {
namespace {

struct Variant {
  std::string_view british;
  std::string_view american;
};

// Stems are listed, because the rules would also pair FOUR with FOR and TIMBRE with TIMBER.
constexpr auto stems = std::to_array<Variant>({{"arbour", "arbor"},
                                               {"ardour", "ardor"},
                                               {"armour", "armor"},
                                               {"behaviour", "behavior"},
                                               {"candour", "candor"},
                                               {"clamour", "clamor"},
                                               {"colour", "color"},
                                               {"endeavour", "endeavor"},
                                               {"favour", "favor"},
                                               {"fervour", "fervor"},
                                               {"flavour", "flavor"},
                                               {"harbour", "harbor"},
                                               {"honour", "honor"},
                                               {"humour", "humor"},
                                               {"labour", "labor"},
                                               {"neighbour", "neighbor"},
                                               {"odour", "odor"},
                                               {"parlour", "parlor"},
                                               {"rigour", "rigor"},
                                               {"rumour", "rumor"},
                                               {"saviour", "savior"},
                                               {"savour", "savor"},
                                               {"splendour", "splendor"},
                                               {"tumour", "tumor"},
                                               {"valour", "valor"},
                                               {"vapour", "vapor"},
                                               {"vigour", "vigor"},
                                               {"amphitheatre", "amphitheater"},
                                               {"calibre", "caliber"},
                                               {"centre", "center"},
                                               {"centimetre", "centimeter"},
                                               {"fibre", "fiber"},
                                               {"kilometre", "kilometer"},
                                               {"litre", "liter"},
                                               {"lustre", "luster"},
                                               {"manoeuvre", "maneuver"},
                                               {"meagre", "meager"},
                                               {"metre", "meter"},
                                               {"mitre", "miter"},
                                               {"ochre", "ocher"},
                                               {"sabre", "saber"},
                                               {"saltpetre", "saltpeter"},
                                               {"sceptre", "scepter"},
                                               {"sepulchre", "sepulcher"},
                                               {"sombre", "somber"},
                                               {"spectre", "specter"},
                                               {"theatre", "theater"},
                                               {"defence", "defense"},
                                               {"licence", "license"},
                                               {"offence", "offense"},
                                               {"pretence", "pretense"},
                                               {"analogue", "analog"},
                                               {"catalogue", "catalog"},
                                               {"dialogue", "dialog"},
                                               {"aeroplane", "airplane"},
                                               {"aluminium", "aluminum"},
                                               {"artefact", "artifact"},
                                               {"axe", "ax"},
                                               {"chequered", "checkered"},
                                               {"chilli", "chili"},
                                               {"cosy", "cozy"},
                                               {"disc", "disk"},
                                               {"doughnut", "donut"},
                                               {"draught", "draft"},
                                               {"encyclopaedia", "encyclopedia"},
                                               {"gaol", "jail"},
                                               {"grey", "gray"},
                                               {"jewellery", "jewelry"},
                                               {"liquorice", "licorice"},
                                               {"mediaeval", "medieval"},
                                               {"mould", "mold"},
                                               {"moult", "molt"},
                                               {"moustache", "mustache"},
                                               {"omelette", "omelet"},
                                               {"plough", "plow"},
                                               {"practise", "practice"},
                                               {"programme", "program"},
                                               {"pyjama", "pajama"},
                                               {"sceptic", "skeptic"},
                                               {"smoulder", "smolder"},
                                               {"sulphur", "sulfur"},
                                               {"whisky", "whiskey"},
                                               {"woollen", "woolen"},
                                               {"yoghurt", "yogurt"}});

// The American spelling of each is also another word, so only the British one is sure of its meaning.
constexpr auto one_way =
    std::to_array<Variant>({{"cheque", "check"}, {"kerb", "curb"}, {"storey", "story"}, {"tyre", "tire"}});

/// The first two letters, as a number that sorts as they do.
constexpr int opening_of(std::string_view word) { return word.size() < 2 ? 0 : word[0] * 256 + word[1]; }

/// Each stem with what it may become, in alphabetical order.
constexpr auto swaps = [] {
  std::array<Ending, 2 * stems.size() + one_way.size()> all{};
  std::size_t count = 0;
  for (const auto& [british, american] : stems) {
    all[count++] = {british, american};
    all[count++] = {american, british};
  }
  for (const auto& [british, american] : one_way) all[count++] = {british, american};
  std::ranges::sort(all, {}, &Ending::from);
  return all;
}();

constexpr auto suffixes = std::to_array<std::string_view>(
    {"", "s", "ed", "er", "ers", "ing", "y", "ies", "ish", "ful", "less", "able", "ite", "ites", "hood"});

// These hold wherever the American form is a word.
constexpr auto regular_endings = std::to_array<Variant>({{"ise", "ize"},
                                                         {"ises", "izes"},
                                                         {"ised", "ized"},
                                                         {"iser", "izer"},
                                                         {"ising", "izing"},
                                                         {"isation", "ization"},
                                                         {"yse", "yze"},
                                                         {"ysed", "yzed"},
                                                         {"yser", "yzer"},
                                                         {"lled", "led"},
                                                         {"ller", "ler"},
                                                         {"llers", "lers"},
                                                         {"lling", "ling"},
                                                         {"llor", "lor"},
                                                         {"llous", "lous"}});

// Shorter words in -led and -ize are mostly something else: FILED, SIZE.
constexpr std::size_t shortest_regular_stem = 4;

}  // namespace

std::vector<std::string> variants_of(std::string_view word) {
  std::vector<std::string> variants;
  for (const Ending& swap : std::ranges::equal_range(
           swaps, opening_of(word), {}, [](const Ending& each) { return opening_of(each.from); })) {
    if (word.starts_with(swap.from) && text::contains(suffixes, word.substr(swap.from.size())))
      variants.push_back(with_ending(swap.to, 0, word.substr(swap.from.size())));
  }
  if (!variants.empty()) return variants;

  const auto has_ending = [&](std::string_view ending) {
    return word.size() >= ending.size() + shortest_regular_stem && word.back() == ending.back() &&
           word.ends_with(ending);
  };
  for (const auto& [british, american] : regular_endings) {
    if (has_ending(british)) {
      std::string other = with_ending(word, british.size(), american);
      if (is_word(other)) variants.push_back(std::move(other));
    } else if (has_ending(american) && is_word(word)) {
      variants.push_back(with_ending(word, american.size(), british));
    }
  }
  return variants;
}

}  // namespace hearken::english
