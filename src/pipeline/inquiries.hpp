#pragma once

#include <optional>

#include "pipeline/candidate.hpp"

namespace hearken::pipeline {

struct Inquiry {
  Tokens command;
  const lexicon::Action* action = nullptr;
  bool is_offer = false;  ///< The question was whether or how to do it.
};

/// The command that answers a question about a thing or the game: LOOK UNDER THE BENCH for IS THERE ANYTHING
/// UNDER THE BENCH. It goes by the actions' `answers`. A remark may call for a `meta` action too, as I'M LOST
/// does.
std::optional<Inquiry> inquiry_in(const Context& context, TokenSpan clause);

}  // namespace hearken::pipeline
