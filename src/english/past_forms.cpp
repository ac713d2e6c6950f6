#include <algorithm>
#include <array>

#include "english/words.hpp"

namespace hearken::english {

std::vector<std::string> present_forms_of(std::string_view word) {
  // Of the verbs that players use. PUT, CUT and READ need no entry.
  static constexpr auto irregular = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"ate", "eat"},       {"bit", "bite"},     {"blew", "blow"},     {"bought", "buy"},
       {"broke", "break"},   {"broken", "break"}, {"brought", "bring"}, {"burnt", "burn"},
       {"caught", "catch"},  {"drank", "drink"},  {"drew", "draw"},     {"drunk", "drink"},
       {"dug", "dig"},       {"eaten", "eat"},    {"fed", "feed"},      {"felt", "feel"},
       {"fought", "fight"},  {"gave", "give"},    {"given", "give"},    {"gone", "go"},
       {"got", "get"},       {"held", "hold"},    {"hid", "hide"},      {"hung", "hang"},
       {"left", "leave"},    {"lit", "light"},    {"paid", "pay"},      {"rang", "ring"},
       {"rode", "ride"},     {"rung", "ring"},    {"sat", "sit"},       {"shook", "shake"},
       {"shot", "shoot"},    {"shown", "show"},   {"slept", "sleep"},   {"sold", "sell"},
       {"spoke", "speak"},   {"spoken", "speak"}, {"stole", "steal"},   {"stood", "stand"},
       {"struck", "strike"}, {"swam", "swim"},    {"taken", "take"},    {"threw", "throw"},
       {"thrown", "throw"},  {"told", "tell"},    {"took", "take"},     {"went", "go"},
       {"woke", "wake"},     {"wore", "wear"},    {"worn", "wear"}});
  const auto found =
      std::ranges::find(irregular, word, &std::pair<std::string_view, std::string_view>::first);
  if (found != irregular.end()) return {std::string{found->second}};
  if (word.size() < 4 || !word.ends_with("ed")) return {};
  // OPENED is made as OPENING is.
  const std::string stem{word.substr(0, word.size() - 2)};
  std::vector<std::string> stems = verb_stems_of(stem + "ing");
  if (stem.ends_with('i')) stems.insert(stems.end(), {stem + 'e', stem.substr(0, stem.size() - 1) + 'y'});
  return stems;
}

}  // namespace hearken::english
