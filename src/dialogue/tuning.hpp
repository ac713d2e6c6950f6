#pragma once

#include <cstddef>

namespace hearken::dialogue::detail {

// What each trigger adds to a rule's fit. Each outweighs those below it that can come together, so
// "hello, what about the rats?" is about rats, and "yes, I'll see to the rats" is an answer.
inline constexpr int rudeness_weight = 128;
inline constexpr int deed_weight = 64;  // An order, a gift or a thing shown.
inline constexpr int answer_weight = 32;
inline constexpr int topic_weight = 16;
inline constexpr int main_act_weight = 3;
inline constexpr int detail_weight = 1;  // A lesser act, tone, politeness, or a named thing or direction.

inline constexpr int attitude_limit = 100;
/// One strong insult passes it, or two or three kind words: offence is taken faster than trust.
inline constexpr int mood_threshold = 25;

/// How far one line moves a character who has no "moved_by".
struct Temper {
  int friendly = 15;
  int hostile = -40;
  int polite = 10;
  int apology = 25;
};
/// The share of its step that a tone has at no strength, so that a faint one still counts.
inline constexpr double faint_tone_share = 0.5;

/// Bounds standing and counts, so that no sum of two overflows.
inline constexpr int number_limit = 1'000'000;
/// Mustache recurses into sections, so a template's length bounds its use of the stack.
inline constexpr std::size_t template_bytes = 8192;

/// Keeps a garbled word about as long as the real one.
inline constexpr std::size_t letters_per_syllable = 3;
inline constexpr std::size_t most_syllables = 5;

}  // namespace hearken::dialogue::detail
