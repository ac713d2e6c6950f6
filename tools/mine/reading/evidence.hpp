// What counts towards a reply's being a parser's error. Every weight is a natural logarithm of odds.
#pragma once

#include <array>
#include <utility>

#include "mine/reading/dialect.hpp"

namespace hearken::tools::mine::evidence {

/// The most telling thing about a command, beside those that drew other replies. NEW is in none of them.
enum class Oddity {
  plain,  ///< A direction, LOOK or the like, which every parser takes.
  misspelt_verb,
  foreign_verb,  ///< New, and not in the lexicon either.
  new_verb,
  misspelt_noun,
  unseen_noun,  ///< New, and not in the prose either.
  new_noun,
  new_shape,  ///< Its words all work elsewhere, but not its prepositions with its verb.
  none,
};

/// Estimates, in percent, of how often each comes with some kind of reply.
using Shares = std::array<double, static_cast<std::size_t>(Oddity::none) + 1>;

// clang-format off
//                                      ----- verb -----  ----- noun -----
//                               plain  typo foreign  new  typo unseen  new shape none
inline constexpr Shares if_accepted{10,   .2,     2,  15,   .4,     4,  20,   10,  38};
inline constexpr auto if_rejected = std::to_array<std::pair<Reply, Shares>>({
    {Reply::unknown_verb,          {.1,   25,    25,  46,   .4,    .5,  .5,    1, 1.5}},
    {Reply::unknown_noun,          {.1,   .2,    .5,   6,   10,    22,  28,    8,  25}},
    {Reply::not_understood,        {.1,   .2,     1,  14,    3,    12,  10,   48,  12}},
    {Reply::unknown_word,          {.1,   11,    11,  22,    6,    15,  14,   11,  10}},
});
// clang-format on

/// Few of a game's replies are errors.
inline constexpr double at_first = -6;
/// The command came again with a typo mended, or with other small words, and drew another reply.
inline constexpr double for_retry = 2;
/// For each further unrelated command: one with another action and another thing.
inline constexpr double for_variety = 1;
inline constexpr double most_for_variety = 5;
/// A reply to one action alone is that action's refusal.
inline constexpr double for_one_action = -3;
/// A game has one reply, or a few, for all the verbs that it lacks. One that takes less than this share of
/// the foreign verbs is likelier to be its answer to oaths or to magic words.
inline constexpr double usual_share_of_verbs = 0.25;

/// What the reply itself says, in any game's words. The first pattern that fits counts.
inline constexpr auto wordings = std::to_array<std::pair<const char*, double>>({
    // It is about a thing that was found.
    {R"(\b(special|unusual|interest\w*|unexpected|dark\w*|reach|already|locked|closed|carrying|holding)\b)",
     -3},
    // It speaks of the command as language.
    {R"(\b(verbs?|nouns?|pars(e|er|ed|ing)|vocabulary|rephras\w+|reword\w*|misspel\w+|typo|multiple objects|unrecogni[sz]ed)\b)",
     6.5},
    {R"((n't|\b(not|no|never|cannot|only|unknown|unable|invalid))\b.*\b(commands?|sentence|the word|input|phras\w+)\b)",
     6},
    {R"(\b(commands?|sentence|word|input)\b.*(n't|\b(not|unknown))\b.*\b(underst|recogni|kno|necess|need))",
     6},
    {R"(\bi\b.*(n't|\b(not|cannot|only))\b.*\b(underst[ao]+n?d|recogni[sz]e|you mean))", 6},
    {R"((n't|\b(not|no|never|cannot|only))\b.*\b(underst[ao]+n?d|recogni[sz]e|what .*mean|such thing|refer|sense\b))",
     4.5},
    {R"(\b(have to|must|need to|please)\b.*\b(say wh\w+|specif\w+|supply))", 4.5},
    {R"(^(huh|eh|what|pardon|come again)\?|\bi beg your pardon|\btry again\b)", 3},
    // It says that something is not there.
    {R"((n't|\b(not|no|nothing|cannot))\b.*\b(see|here|around|nearby|present|visible|sight|available|important)\b)",
     2.5},
});

}  // namespace hearken::tools::mine::evidence
