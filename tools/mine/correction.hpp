#pragma once

#include <array>
#include <optional>
#include <string>

#include "mine/dialect.hpp"
#include "mine/words.hpp"

namespace hearken::tools::mine {

/// A rejected command, and the accepted one that seems to have taken its place.
struct Correction {
  enum class Kind { slip, verb, noun, phrasing };
  static constexpr std::array<std::string_view, 4> kind_names{"slip", "verb", "noun", "phrasing"};

  std::string rejected{};
  std::string accepted{};
  Kind kind = Kind::slip;
  Words from{};                ///< The words that were changed, and
  Words to{};                  ///< what they were changed to.
  bool is_doubtful = false;    ///< The player may just have moved on to something else.
  bool is_in_prose = false;    ///< The game had itself used the words that were changed.
  bool looks_related = false;  ///< The two nouns share a stem, or one is part of the other.
  bool is_repeated = false;    ///< The same words were changed in the same way more than once.
  std::size_t count = 1;
  std::string where{};     ///< Of its first sighting.
  std::string proposal{};  ///< What the proposed layer does about it, if anything.

  std::string_view kind_name() const { return kind_names.at(static_cast<std::size_t>(kind)); }
};

/// Compares the two by their words alone. Unset if they have too little in common.
std::optional<Correction> relate(const std::string& rejected, Reply why, const std::string& accepted);

}  // namespace hearken::tools::mine
