#pragma once

#include <cstdint>
#include <string_view>

namespace hearken::english {

/// How often a word is used: one of the first hundred or so, of the next thousand, of the next, or any other.
enum class Frequency : std::uint8_t { constant, everyday, familiar, occasional };

Frequency frequency_of(std::string_view word);

}  // namespace hearken::english
