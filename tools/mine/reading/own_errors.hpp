#pragma once

#include <string>
#include <vector>

#include "mine/reading/transcript.hpp"

namespace hearken::tools::mine {

/// An error text that the dialect lacked, and what gave it away.
struct OwnError {
  std::string text;
  Reply reply = Reply::other;
  std::size_t different = 0;  ///< Commands that it answered,
  std::size_t misspelt = 0;   ///< how many of them had a typo,
  std::size_t retried = 0;    ///< and how many were typed again with a small change.
  Words examples{};
};

/// Finds the replies that are the game's own wording of a parser's errors, and adds them to the dialect.
std::vector<OwnError> learn_errors(std::vector<Transcript> transcripts, const Vocabulary& vocabulary,
                                   Dialect& dialect);

}  // namespace hearken::tools::mine
