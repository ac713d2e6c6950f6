#pragma once

#include <vector>

#include "session/memory.hpp"

namespace hearken::session {

/// What a line does to the open question's numbered choices.
struct Answer {
  enum class Kind {
    none,  ///< It is no answer, so it may be a new command.
    dismisses,
    out_of_range,
    chooses,  ///< One choice, or with BOTH or 1 AND 3, several.
    narrows,  ///< Its words fit more than one.
  };

  Kind kind = Kind::none;
  std::vector<std::size_t> choices{};
  std::vector<Repair> repairs{};
};

/// What follows the last correction in an answer: the 1 of 2 SORRY 1.
TokenSpan finally_meant(const Context& context, TokenSpan tokens);

Answer read_answer(const Context& context, const OpenQuestion& question, TokenSpan tokens);

}  // namespace hearken::session
