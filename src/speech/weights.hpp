#pragma once

#include <cstddef>

// The weights of single words and patterns are in the lexicon; 1 is a mild cue and 3 a strong one.
namespace hearken::speech::weights {

/// Four times the default limit on a line, so that only a host's own text is ever cut.
inline constexpr std::size_t most_bytes = 4096;

/// One mild word is not enough to set a tone; one clear word, or two mild ones, is.
inline constexpr double friendly_from = 1;
inline constexpr double hostile_from = 1.25;
/// Grumbling is hostile without being an insult.
inline constexpr double insult_from = 2;
/// The score at which the strength of a tone is one half.
inline constexpr double half_strength = 3;
/// Kind words beside rude ones are mostly sarcasm.
inline constexpr double kindness_beside_hostility = 0.5;

/// VERY STUPID against STUPID.
inline constexpr double intensified = 1.5;
/// YOU ARE USELESS is said of the hearer, THE MAP IS USELESS is not, and I AM USELESS offends nobody.
inline constexpr double of_hearer = 1;
inline constexpr double of_others = 0.45;
/// NOT CLEVER is unkind, though less so than STUPID. NOT STUPID is merely neutral.
inline constexpr double negated_praise = -0.9;
/// Far enough for NOT THINK YOU ARE A COMPLETE FOOL.
inline constexpr std::size_t negation_reach = 6;
/// Far enough for YOU ARE BEING A LITTLE BIT RUDE.
inline constexpr std::size_t aim_reach = 6;

/// Any courtesy that outweighs the brusqueness beside it.
inline constexpr double polite_from = 0.3;
/// Warmth adds to politeness and coldness takes from it, but less than PLEASE does.
inline constexpr double tone_in_politeness = 0.5;

/// One ordinary slip; two common ones in a long word.
inline constexpr int typo_cost = 115;
inline constexpr int long_typo_cost = 160;
inline constexpr std::size_t long_word = 8;
/// Shorter words are a slip away from too many others.
inline constexpr std::size_t shortest_corrected = 4;
/// What is typed may be shorter, if it lost only a double letter or a vowel: KIL, RTS.
inline constexpr int short_typo_cost = 60;
/// To hear an insult that was not meant is worse than to miss one, so only the commonest slips count.
inline constexpr int rude_typo_cost = 80;

}  // namespace hearken::speech::weights
