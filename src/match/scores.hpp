#pragma once

// What each typed word adds to a reading. A thing's own words score as scene/terms.hpp says: 3, 2 or 1.
namespace hearken::match::score {

/// A grammar word is worth a name, so that PUT DOWN PILLOW beats putting a down pillow somewhere.
inline constexpr int grammar_word = 3;
/// PUT CUP ON FLOOR drops it, unless the game has a floor.
inline constexpr int grammar_noun = 2;
inline constexpr int pronoun = 3;
inline constexpr int direction = 3;
/// The ON of "the book on the desk" yields to the ON of PUT BOOK ON DESK.
inline constexpr int holding_word = 2;
/// The NORTH of "north door" is as good as an adjective.
inline constexpr int door_direction = 2;
/// The OPEN of "open gate" yields to a thing that has the word in its name.
inline constexpr int state = 1;
/// An exit's word yields to a thing in scope with the same name.
inline constexpr int exit_word = 2;
/// The BESIDE of DROP ALL BESIDE THE SWORD is an exception before it is a place.
inline constexpr int except_word = 4;
/// COUCH, for a sofa, yields to anything that has the word.
inline constexpr int other_name = 1;
/// PRESS 3 is the button called 3, if there is one.
inline constexpr int number = 1;
/// Taken from a reading that names something out of reach, so that one which works wins a near tie.
inline constexpr int out_of_reach = 2;

}  // namespace hearken::match::score
