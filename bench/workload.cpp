#include "workload.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <random>
#include <stdexcept>
#include <string_view>

namespace bench {
namespace {

constexpr auto nouns = std::to_array<std::string_view>(
    {"lantern", "key",    "chest",  "table",  "diary",   "rope",    "bottle", "candle",  "mirror", "dagger",
     "cloak",   "coin",   "scroll", "hammer", "basket",  "kettle",  "shield", "feather", "bucket", "ladder",
     "statue",  "carpet", "flute",  "helmet", "compass", "blanket", "spoon",  "anchor",  "barrel", "whistle",
     "pillow",  "shovel", "goblet", "needle", "saddle",  "teapot",  "violin", "wallet",  "trowel", "medal"});
constexpr auto adjectives = std::to_array<std::string_view>(
    {"brass", "iron", "oak", "round", "leather", "frayed", "green", "wax", "cracked", "silver", "velvet",
     "golden", "dusty", "heavy", "wicker", "copper", "painted"});

Lines english_words() {
  Lines words = lines_in(HEARKEN_WORD_LIST);
  for (std::string& word : words) {
    std::erase(word, '\'');
    std::ranges::transform(word, word.begin(), [](unsigned char letter) { return std::tolower(letter); });
  }
  std::erase_if(words, [](const std::string& word) {
    return word.size() < 3 ||
           !std::ranges::all_of(
               word, [](char letter) { return letter >= 'a'; }) ||
           !std::ranges::all_of(word, [](char letter) { return letter <= 'z'; });
  });
  std::ranges::sort(words);
  words.erase(std::ranges::unique(words).begin(), words.end());
  return words;
}

void slip(std::string& word, std::mt19937& dice) {
  const std::size_t at = 1 + dice() % (word.size() - 1);
  const auto letter = static_cast<char>('a' + dice() % 26);
  switch (dice() % 4) {
    case 0:
      word.erase(at, 1);
      break;
    case 1:
      word.insert(at, 1, letter);
      break;
    case 2:
      word[at] = letter;
      break;
    default:
      std::swap(word[at - 1], word[at]);
  }
}

}  // namespace

std::vector<hearken::Entity> things(std::size_t count) {
  const Lines further = count > usual_scope ? dictionary(count) : Lines{};
  std::vector<hearken::Entity> all(count);
  for (std::size_t at = 0; at < count; ++at) {
    all[at].id = "thing" + std::to_string(at);
    all[at].label = std::string{adjectives.at(at % adjectives.size())} + ' ' +
                    (at < usual_scope ? std::string{nouns.at(at % nouns.size())} : further[at]);
  }
  all.at(2).is = {"container", "open"};
  all.at(3).is = {"supporter"};
  return all;
}

hearken::Scene scene_of(std::size_t in_scope, std::size_t away) {
  hearken::Scene scene{hearken::Lexicon::english()};
  for (hearken::Entity& thing : things(in_scope)) scene.add(std::move(thing));
  const Lines words = away > 0 ? dictionary(std::min<std::size_t>(away, 20'000)) : Lines{};
  for (std::size_t at = 0; at < away; ++at) {
    const std::string noun =
        at % 10 == 0 ? std::string{nouns.at(at / 10 % nouns.size())} : words[at % words.size()];
    scene.add({.id = "far" + std::to_string(at),
               .label = std::string{adjectives.at(at % adjectives.size())} + ' ' + noun,
               .at = hearken::At::away});
  }
  return scene;
}

const Lines& sentences() {
  static const Lines lines{"ooh nice, i think i'll take the brass lantern, because it is dark in here",
                           "hmm, can i examine the compass for a moment, it might show the way",
                           "could you please put the brass lantern in the oak chest next to the statue",
                           "get the compass, no wait, i meant the brass lantern, so i can see",
                           "ok, let's look at the old statue to the left of the round table"};
  return lines;
}

const Lines& clean_commands() {
  static const Lines commands{
      "take the brass lantern", "examine compass",           "put brass lantern in oak chest",
      "get brass lantern",      "look at the statue",        "drop brass lantern",
      "pick up the hammer",     "put hammer on round table", "take hammer",
      "drop the hammer"};
  return commands;
}

const Lines& mistyped_commands() {
  static const Lines commands{
      "take the brass lantren", "exmaine compass",           "put brass lantern in oak chesst",
      "get brsas lantern",      "look at the statie",        "dorp brass lantern",
      "pick up the hamer",      "put hammer on round tabel", "taek hammer",
      "drop teh hammer"};
  return commands;
}

Lines dictionary(std::size_t size) {
  static const Lines words = english_words();
  Lines sample;
  sample.reserve(size);
  for (std::size_t at = 0; at < std::min(size, words.size()); ++at)
    sample.push_back(words[size < words.size() ? at * words.size() / size : at]);
  // Past the end of the list, compounds make up the number.
  for (std::size_t at = 0; sample.size() < size; ++at)
    sample.push_back(words[at * 7 % words.size()] + std::string{nouns.at(at % nouns.size())});
  return sample;
}

Lines misspellings(const Lines& words, std::size_t count) {
  Lines sorted = words;
  std::ranges::sort(sorted);
  std::mt19937 dice{1};
  Lines wrong;
  while (wrong.size() < count) {
    std::string word = words[dice() % words.size()];
    slip(word, dice);
    if (wrong.size() % 3 == 2) slip(word, dice);
    if (word.size() > 2 && !std::ranges::binary_search(sorted, word)) wrong.push_back(std::move(word));
  }
  return wrong;
}

Lines lines_in(const std::string& file) {
  std::ifstream in{file};
  if (!in) throw std::runtime_error{"cannot read " + file};
  Lines lines;
  for (std::string line; std::getline(in, line);) lines.push_back(line);
  return lines;
}

}  // namespace bench
