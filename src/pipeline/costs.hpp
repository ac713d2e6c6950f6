#pragma once

#include <cstddef>

// Every cost, threshold and cap of the repair stages. One ordinary slip of the fingers costs about 100.
namespace hearken::pipeline::cost {

// Spelling.
inline constexpr int variant = 20;  ///< COLOUR for COLOR is no mistake at all.
inline constexpr int space = 85;    ///< A lost or stray space explains every letter, so it beats a slip.
inline constexpr int abbreviation = 125;   ///< INVEN for INVENTORY; a slip is likelier.
inline constexpr int lost_letter = 80;     ///< At a prompt, the commonest slip of all, wherever it falls.
inline constexpr int cheapest_slip = 70;   ///< The speller's bargains are for poor spelling, not fast typing.
inline constexpr int trusted_slips = 175;  ///< Several slips are mended unasked only if they are common ones.
inline constexpr int asked_in_short_word = 200;
inline constexpr int asked_slips = 260;  ///< Past this, a guess is not worth a question.

// Added to a correction, by how seldom players mean such a word.
inline constexpr int adjective = 10;
inline constexpr int particle = 10;
inline constexpr int supporting_word = 25;
inline constexpr int rare_verb = 60;
inline constexpr int verbs_per_point = 3;  ///< Down the lexicon's list of common verbs.
inline constexpr int risky_verb = 15;
inline constexpr int shrunk_to_nothing = 25;  ///< JUP is JUMP, not UP: a stray key seldom doubles a word.
inline constexpr int prose_word = 40;
inline constexpr int word_away = 15;

// The other stages.
inline constexpr int mark = 1;
inline constexpr int inserted_word = 10;
inline constexpr int idle_word = 5;  ///< PLEASE, NOW, CAREFULLY.
inline constexpr int stray_preposition = 40;
inline constexpr int inquiry = 40;  ///< A rewrite that fits the whole question knows better.
inline constexpr int idiom = 30;
inline constexpr int route = 20;
inline constexpr int unknown_way_of_going = 200;
inline constexpr int description = 30;
inline constexpr int other_name = 45;         ///< COUCH is the sofa, rather than a slip for a pouch.
inline constexpr int unknown_adjective = 90;  ///< A real word is more likely meant than a slip for another.
inline constexpr int unknown_word = 280;  ///< Dropping a word is the last resort, dearer than any correction.

// Added to a reading.
inline constexpr int misfit = 15;  ///< Lets a slot's preferences choose between equal slips.
inline constexpr int out_of_reach = 25;
inline constexpr int unworkable =
    300;  ///< A guess that leads to an unset pronoun or the like was a poor one.
inline constexpr int unsure = 20;

/// A spelling this much dearer than the best gets no help from later stages, or TAEK could become TALK.
inline constexpr int far_behind = 45;
/// Readings closer than this are put to the player rather than chosen between.
inline constexpr int too_close = 15;
/// Once we are asking anyway, readings this close are offered too.
inline constexpr int worth_offering = 70;

}  // namespace hearken::pipeline::cost

namespace hearken::pipeline::cap {

inline constexpr std::size_t misspelt_words = 6;
inline constexpr std::size_t longest_misspelling = 32;
inline constexpr std::size_t guesses_per_word = 6;
inline constexpr std::size_t spellings = 8;
/// Above `spellings`, so that the line as it was spelt always survives.
inline constexpr std::size_t candidates_per_stage = 12;
inline constexpr std::size_t unknown_words_in_a_row = 3;
inline constexpr std::size_t options = 3;
/// Past this many tokens a clause is a sentence, whose English words are taken to be meant.
inline constexpr std::size_t terse_command = 6;

}  // namespace hearken::pipeline::cap
