#pragma once

#include <cstddef>
#include <cstdint>

// Every weight and threshold of the speller. A cost grows with the logarithm of how rare the slip is.
namespace hearken::spelling::cost {

// A letter left out. This is the cheapest kind: a word has few letters to lose, and many to gain.
constexpr int missing_double = 55;
constexpr int missing_vowel = 85;
constexpr int missing_paired_vowel = 55;  // Beside another, as in BREAD.
constexpr int missing_final_e = 40;
constexpr int missing_weak = 55;
constexpr int missing_other = 95;
constexpr int missing_first = 115;  // The first letter is the one that people get right.

// A letter too many.
constexpr int extra_double = 50;
constexpr int extra_vowel = 110;
constexpr int extra_weak = 95;
constexpr int extra_final_e = 40;
constexpr int extra_neighbour = 85;  // One finger on two keys.
constexpr int extra_other = 110;

// One letter for another.
constexpr int close_vowel = 85;
constexpr int wrong_vowel = 110;
constexpr int same_consonant = 100;
constexpr int close_consonant = 100;
constexpr int wrong_neighbour = 110;
constexpr int wrong_other = 130;

constexpr int swap = 80;
constexpr int sound_alike = 50;

// The word as a whole, for a speller with no scene to narrow the field.
constexpr int near_sound = 25;  // Poor spellers still get the sound right.
constexpr int other_sound = 45;
constexpr int other_first_letter = 15;
constexpr int other_first_sound = 5;
constexpr int typed_longer = 5;
constexpr int lost_letter = 10;     // For each that is nowhere in the typed word.
constexpr int foreign_letter = 10;  // For each that is nowhere in the word meant.
constexpr int lost_sound = 5;
constexpr int foreign_sound = 5;
constexpr int several_edits = 40;
constexpr int per_letter_short = 9;        // Long words are misspelt more often than short ones.
constexpr int percent_off_per_letter = 5;  // They also gather more slips each.
constexpr int long_word = 10;
constexpr int everyday_word = 45;  // Beside the commonest words, which cost nothing.
constexpr int familiar_word = 60;
constexpr int occasional_word = 100;

// A missing space, besides the rarity of both words. Short words turn up inside others by chance.
constexpr int split = 230;
constexpr int short_split = 330;
constexpr std::size_t long_part = 3;

}  // namespace hearken::spelling::cost

namespace hearken::spelling::trust {

constexpr int cost_scale = 35;  // This much more cost makes a word e times less likely.
// The cost of supposing that the word meant is not in the dictionary. Long words seldom match by chance.
constexpr int unlisted = 315;
constexpr int unlisted_per_letter = 10;
constexpr int most_letters = 10;
constexpr int meant_as_typed = 180;  // The same, when what was typed is English.

constexpr int percent_to_correct = 85;  // A wrong correction is far worse than a question.
constexpr int percent_to_ask = 15;

}  // namespace hearken::spelling::trust

// Bounds on the search. Raising them gains little and costs time.
namespace hearken::spelling::search {

constexpr std::size_t others_compared = 24;  // Besides those that share a spelling key.
constexpr std::size_t crowded_key = 192;
constexpr std::size_t opening_sounds = 2;
constexpr std::uint32_t alphabetical_reach = 32;
constexpr int rival_margin = 200;  // A rival further behind has too small a share to matter.
// In the rough distance that picks words to compare, where a letter that only one word has counts 2.
constexpr int outline_first_letter = 4;
constexpr int outline_occasional = 3;
constexpr int outline_sound_step = 4;

}  // namespace hearken::spelling::search
