#pragma once

#include <string>
#include <vector>

#include "mine/reading/transcript.hpp"

namespace hearken::tools::mine {

/// A prompt or a comment mark that the dialect lacked.
struct OwnMark {
  std::string text;
  std::size_t lines = 0;
};

/// Finds what stands before commands in line after line, and adds it to the dialect.
std::vector<OwnMark> learn_prompts(const std::vector<Source>& sources, const Vocabulary& vocabulary,
                                   Dialect& dialect);

/// Finds what testers put before remarks that are no commands, and adds it to the dialect.
std::vector<OwnMark> learn_comment_marks(const std::vector<Transcript>& transcripts,
                                         const Vocabulary& vocabulary, Dialect& dialect);

}  // namespace hearken::tools::mine
