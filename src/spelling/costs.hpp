#pragma once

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

}  // namespace hearken::spelling::cost
