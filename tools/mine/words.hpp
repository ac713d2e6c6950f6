#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hearken::tools::mine {

using Words = std::vector<std::string>;

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);

/// The words of a text in lower case, without punctuation or articles.
Words words_of(std::string_view text);
std::string joined(std::span<const std::string> words, std::string_view between = " ");

/// A preposition, a pronoun or the like, which names nothing.
bool is_small_word(std::string_view word);

/// The runs of words after a command's verb that could name things.
std::vector<Words> phrases_of(const Words& command);

}  // namespace hearken::tools::mine
