#include <algorithm>
#include <array>

#include "hearken/stage.hpp"

namespace hearken {
namespace {

constexpr std::array<std::string_view, 8> names{"spelling",      "punctuation",      "insertion",
                                                "leading_words", "irrelevant_words", "verb_and_next_word",
                                                "verb_alone",    "sense_check"};

}  // namespace

std::string_view to_string(Stage stage) { return names.at(static_cast<std::size_t>(stage)); }

std::optional<Stage> stage_named(std::string_view name) {
  const auto index = std::ranges::find(names, name) - names.begin();
  return index < std::ssize(names) ? std::optional{static_cast<Stage>(index)} : std::nullopt;
}

}  // namespace hearken
