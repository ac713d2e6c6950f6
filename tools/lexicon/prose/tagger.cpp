// A hidden Markov model: WordNet's counts say what each word can be, and a table what tends to follow what.
#include "tagger.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <utility>

#include "text/tokens.hpp"
#include "word_lists.hpp"

namespace hearken::tools::prose {
namespace {

constexpr std::size_t tag_count = static_cast<std::size_t>(Tag::verb_ing) + 1;
using Odds = std::array<double, tag_count>;

// clang-format off
/// Estimates, in percent, of the tag that comes next in descriptive prose. Rows and columns follow Tag.
constexpr std::array<Odds, tag_count> follows{{
//  stop conj  det prep pron  cop  mod  adv  adj noun plur verb   -s  -ed -ing
    {  5,   2,  38,  10,  16,   4,   1,   4,  10,   6,   5,   1,  .2,   2,   1},  // stop
    {  1,   8,  30,   8,   8,   3,   1,   5,  14,   7,   6,   3,   4,   4,   3},  // conjunction
    { .3,  .1,   2,   1,  .1,  .1, .01,   2,  36,  48,  12, .01, .01,  .1,  .1},  // determiner
    {  4,   2,  52,   5,   7,  .1,  .1,   1,   9,  11,   7, .05, .02,  .2,   2},  // preposition
    { 10,   4,   3,  10,   1,  25,  10,   4,   1,  .3,  .2,  14,  14,   8,  .5},  // pronoun
    {  2,   1,  30,  10,   2,   3,   1,  12,  20,   2,   2,  .2, .02,  14,   4},  // copula
    {  1,   1,  .3,  .3,   2,  15,  .1,  10,  .1,  .1,  .1,  70, .01,  .1,  .1},  // modal
    { 16,   8,   8,  18,   2,   2,   1,   4,  18,  .5,  .5,   5,   4,  12,   3},  // adverb
    {  7,  10,  .5,   6,  .3,  .2,   1,  .5,  10,  48,  16, .05,  .1,  .5,  .3},  // adjective
    { 20,  15,   1,  26,   2,   7,   2,   2,  .7,   9,   3,  .2,   8,   4, 1.5},  // noun
    { 23,  17,   1,  26,   2,   7,   2,   2,  .7,  .3,  .1,   9,  .1,   5,   2},  // plural
    {  8,   4,  28,  32,   8,  .3,   3,   9,   4, 2.5,   2,  .1, .02,   1,   1},  // verb
    {  3,   2,  30,  36,   8,  .3,   3,   9,   4,   2, 1.5,  .1, .02,   1,   1},  // -s
    { 10,   6,  12,  50,   4,  .5,   3,   8,   1,  .7,  .7, .05, .05,  .5,  .5},  // -ed
    {  8,   5,  25,  38,   5,  .5,   3,   6,   2, 1.5, 1.5, .05, .05,  .5,  .5},  // -ing
}};
// clang-format on

double& odds_of(Odds& odds, Tag tag) { return odds.at(static_cast<std::size_t>(tag)); }

bool is_letter(char each) { return std::isalpha(static_cast<unsigned char>(each)) != 0; }
bool is_capital(char each) { return std::isupper(static_cast<unsigned char>(each)) != 0; }

Odds closed_class_odds(const std::string& word) {
  Odds odds{};
  const auto allow = [&](Tag tag, bool is) { odds_of(odds, tag) = is ? 1 : 0; };
  const bool is_number = std::isdigit(static_cast<unsigned char>(word.front())) != 0;
  allow(Tag::conjunction, is_conjunction(word));
  allow(Tag::determiner, is_determiner(word) || is_number || (word.ends_with("'s") && !is_copula(word)));
  allow(Tag::preposition, is_preposition(word));
  allow(Tag::pronoun, is_pronoun(word));
  allow(Tag::copula, is_copula(word) || is_having(word));
  allow(Tag::modal, is_modal(word));
  allow(Tag::adverb, is_plain_adverb(word));
  allow(Tag::stop, !is_number && word != "," && std::ranges::none_of(word, is_letter));
  // A TIN CAN, A SEALED WILL, A COAL MINE.
  if (word == "can" || word == "will" || word == "mine") odds_of(odds, Tag::noun) = 0.05;
  return odds;
}

Odds open_class_odds(const WordNet& wordnet, const std::string& word) {
  // The counts come from a small sample of other writing, so they are flattened, and scaled by how common
  // each part of speech is.
  const auto weight = [&](const std::string& lemma, Part part) {
    constexpr std::array scale{1.0, 0.8, 2.0, 1.5};
    const auto uses = wordnet.uses(lemma, part);
    return uses ? std::pow(*uses + 0.5, 0.6) * scale.at(static_cast<std::size_t>(part)) : 0.0;
  };
  Odds odds{};
  odds_of(odds, Tag::noun) = weight(word, Part::noun);
  odds_of(odds, Tag::verb) = weight(word, Part::verb);
  odds_of(odds, Tag::adjective) = weight(word, Part::adjective);
  odds_of(odds, Tag::adverb) = weight(word, Part::adverb);
  for (const std::string& base : wordnet.bases(word, Part::noun)) {
    odds_of(odds, Tag::plural) += weight(base, Part::noun) + std::exchange(odds_of(odds, Tag::noun), 0.0);
  }
  for (const std::string& base : wordnet.bases(word, Part::adjective))
    odds_of(odds, Tag::adjective) += weight(base, Part::adjective) / 8;
  for (const std::string& base : wordnet.bases(word, Part::verb)) {
    const Tag form = word.ends_with("ing") ? Tag::verb_ing : word.ends_with('s') ? Tag::verb_s : Tag::verb_ed;
    odds_of(odds, form) += weight(base, Part::verb);
    if (form != Tag::verb_s) odds_of(odds, Tag::adjective) += weight(base, Part::verb) / 12;
  }
  // SET and CUT are their own participles.
  if (word.ends_with('t')) odds_of(odds, Tag::verb_ed) += odds_of(odds, Tag::verb) / 8;
  if (is_linking_verb(word)) odds_of(odds, Tag::copula) = 2 * std::ranges::max(odds);
  return odds;
}

Odds odds_for(const WordNet& wordnet, const Tagged& token) {
  Odds odds = closed_class_odds(token.word);
  if (std::ranges::max(odds) == 0) odds = open_class_odds(wordnet, token.word);
  if (std::ranges::max(odds) > 0) return odds;
  if (token.word.ends_with("ly")) odds_of(odds, Tag::adverb) = 2;
  const bool looks_descriptive =
      token.word.find('-') != std::string::npos || token.word.ends_with("ed") || token.word.ends_with('y');
  odds_of(odds, Tag::adjective) = looks_descriptive ? 4 : 0.5;
  odds_of(odds, token.word.ends_with('s') ? Tag::plural : Tag::noun) = 1;
  return odds;
}

/// Blanks the tags of templates and markup. A blank line, as after a heading, becomes a stop.
std::string without_markup(std::string text) {
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    const bool is_template = text[at] == '{' && text[at + 1] == '{';
    const bool is_markup = text[at] == '<' && (is_letter(text[at + 1]) || text[at + 1] == '/');
    if (text[at] == '\n' && (text[at + 1] == '\n' || text[at + 1] == '\r')) text[at] = ';';
    if (!is_template && !is_markup) continue;
    constexpr std::size_t longest_tag = 200;
    const std::size_t close = std::string_view{text}.substr(at, longest_tag).find(is_template ? "}}" : ">");
    if (close != std::string_view::npos) std::fill_n(&text[at], close + (is_template ? 2 : 1), ' ');
  }
  return text;
}

std::vector<Tagged> tokens_of(std::string_view marked_up) {
  const std::string plain = without_markup(std::string{marked_up});
  std::vector<Tagged> tokens;
  std::size_t last_end = 0;
  bool in_quotes = false;
  for (text::Token& word : text::tokenize(plain)) {
    const bool is_joined = !tokens.empty() && word.begin == last_end + 1 && plain[last_end] == '-';
    const bool opens = tokens.empty() || (tokens.back().word != "," && !is_letter(tokens.back().word.back()));
    const bool is_shouted =
        word.word.size() > 1 && std::none_of(&plain[word.begin], &plain[word.end],
                                             [](char each) { return !is_capital(each) && each != '\''; });
    last_end = word.end;
    if (word.word == "\"") in_quotes = !in_quotes;
    if (is_joined) {
      tokens.back().word += '-' + word.word;
    } else {
      tokens.push_back({std::move(word.word), Tag::stop, !opens && is_capital(plain[word.begin]),
                        in_quotes || is_shouted});
    }
  }
  return tokens;
}

}  // namespace

std::vector<Tagged> tag_words(const WordNet& wordnet, std::string_view text) {
  std::vector<Tagged> tokens = tokens_of(text);
  tokens.push_back({"."});
  std::vector<std::array<std::size_t, tag_count>> came_from(tokens.size());
  Odds best{1};
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Odds own = odds_for(wordnet, tokens[at]);
    Odds next{};
    for (std::size_t tag = 0; tag < tag_count; ++tag) {
      for (std::size_t before = 0; own[tag] > 0 && before < tag_count; ++before) {
        const double odds = best[before] * follows[before][tag] * own[tag];
        if (odds <= next[tag]) continue;
        next[tag] = odds;
        came_from[at][tag] = before;
      }
    }
    const double most = std::ranges::max(next);
    std::ranges::transform(next, best.begin(), [most](double odds) { return odds / most; });
  }
  std::size_t tag = 0;
  for (std::size_t at = tokens.size(); at-- > 0; tag = came_from[at][tag])
    tokens[at].tag = static_cast<Tag>(tag);
  // A DOOR SET INTO THE WALL is no set, and A WINDOW HIGH UP no high.
  static const WordList follows_its_noun{"set cut high low deep flush"};
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    const Tagged& next = tokens[at + 1];
    if (tokens[at - 1].tag == Tag::noun && follows_its_noun(tokens[at].word) && is_preposition(next.word) &&
        next.word != "of")
      tokens[at].tag = Tag::verb_ed;
  }
  return tokens;
}

}  // namespace hearken::tools::prose
