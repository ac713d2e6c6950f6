#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "hearken/scene.hpp"

/// What is measured. Hearken and its peers get the same things, commands and words.
namespace bench {

using Lines = std::vector<std::string>;

inline constexpr std::size_t usual_scope = 50;

/// The things in scope: an adjective and a noun each. The first fifty are the same at any size.
std::vector<hearken::Entity> things(std::size_t count);

/// Those things here, and others away that have words of their own and share the common ones.
hearken::Scene scene_of(std::size_t in_scope, std::size_t away = 0);

/// Commands that Inform's library knows too, and that leave its world as they found it.
const Lines& clean_commands();
/// Each has 15 words, and comes to one command.
const Lines& sentences();
/// The same commands, each with one slip.
const Lines& mistyped_commands();

/// An even sample of the English word list.
Lines dictionary(std::size_t size);
/// Words of the dictionary with one slip each, or for every third word two.
Lines misspellings(const Lines& words, std::size_t count);

Lines lines_in(const std::string& file);

}  // namespace bench
