#pragma once

#include <cstddef>
#include <cstdint>

// Every weight and threshold of the speller. A cost grows with the logarithm of how rare the slip is.
namespace hearken::spelling::cost {

// A letter left out. This is the cheapest kind: a word has few letters to lose, and many to gain.
constexpr int missing_double = 40;
constexpr int missing_vowel = 60;
constexpr int missing_final_e = 50;
constexpr int missing_weak = 65;  // H, L, N, R and W are hardly heard beside other letters.
constexpr int missing_other = 80;
constexpr int missing_first = 100;  // The first letter is the one that people get right.

// A letter too many.
constexpr int extra_double = 55;
constexpr int extra_vowel = 90;
constexpr int extra_final_e = 65;
constexpr int extra_neighbour = 100;  // One finger on two keys.
constexpr int extra_other = 120;

// One letter for another.
constexpr int wrong_vowel = 80;
constexpr int same_consonant = 65;
constexpr int close_consonant = 100;
constexpr int wrong_neighbour = 105;
constexpr int wrong_other = 130;

constexpr int swap = 65;
constexpr int sound_alike = 60;

// The word as a whole, for a speller with no scene to narrow the field.
constexpr int near_sound = 20;  // Poor spellers still get the sound right.
constexpr int other_sound = 50;
constexpr int other_first_letter = 20;
constexpr int other_first_sound = 20;
constexpr int other_last_letter = 10;
constexpr int several_edits = 10;
constexpr int per_letter_short = 8;  // Long words are misspelt more often than short ones.
constexpr int long_word = 9;

// A missing space. Short words turn up inside others by chance.
constexpr int split = 170;
constexpr int short_split = 260;
constexpr std::size_t long_part = 3;

}  // namespace hearken::spelling::cost

namespace hearken::spelling::trust {

constexpr int cost_scale = 35;  // This much more cost makes a word e times less likely.
// The cost of supposing that the word meant is not in the dictionary. Long words seldom match by chance.
constexpr int unlisted = 200;
constexpr int unlisted_per_letter = 10;
constexpr int most_letters = 10;
constexpr int meant_as_typed = 110;  // The same, when what was typed is English.

constexpr int percent_to_correct = 75;  // A wrong correction is far worse than a question.
constexpr int percent_to_ask = 15;

}  // namespace hearken::spelling::trust

// Bounds on the search. Raising them gains little and costs time.
namespace hearken::spelling::search {

constexpr std::size_t others_compared = 12;  // Besides those that share a spelling key.
constexpr std::size_t crowded_key = 128;
constexpr std::size_t opening_sounds = 3;
constexpr std::uint32_t alphabetical_reach = 16;
constexpr int rival_margin = 130;  // A rival further behind has too small a share to matter.
// In the rough distance that picks words to compare, where a letter that only one word has counts 2.
constexpr int outline_first_letter = 4;
constexpr int outline_sound_step = 4;

}  // namespace hearken::spelling::search
