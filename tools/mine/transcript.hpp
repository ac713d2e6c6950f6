#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "mine/dialect.hpp"

namespace hearken::tools::mine {

/// One command of a transcript, and what came of it.
struct Exchange {
  std::size_t line = 0;
  std::string typed{};
  Reply reply = Reply::accepted;  ///< Never unknown_word, which is settled as a verb or a noun.
  std::string word{};             ///< The word at fault, if the game named it.
  std::string prose{};            ///< What the game printed before the prompt, unless that was a rejection.

  bool is_rejected() const { return reply < Reply::question; }
};

struct Comment {
  std::string where;
  std::string text;
};

struct Transcript {
  std::string file;
  std::vector<Exchange> exchanges;
  std::vector<Comment> comments;

  std::string where(std::size_t line) const { return file + ':' + std::to_string(line); }
};

/// All its text is safe to print. Throws LoadError.
Transcript read_transcript(const std::filesystem::path& file, const Dialect& dialect);

}  // namespace hearken::tools::mine
