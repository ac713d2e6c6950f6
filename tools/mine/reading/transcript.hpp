#pragma once

#include <string>
#include <vector>

#include "mine/reading/dialect.hpp"
#include "mine/reading/source.hpp"
#include "mine/words.hpp"

namespace hearken::tools::mine {

/// One command of a transcript, and what came of it.
struct Exchange {
  std::size_t line = 0;
  std::string typed{};
  Words words{};
  /// Not a chain, a garbled line, AGAIN, OOPS or the answer to a question. If so, it has words.
  bool is_one_command = false;
  std::string passage{};          ///< What the game printed next, with its line breaks undone.
  std::size_t paragraph_end = 0;  ///< Of the first one there.
  Dialect::Match match{};

  bool is_rejected() const { return match.reply < Reply::question; }
  bool is_oops() const { return words.size() == 2 && (words[0] == "oops" || words[0] == "o"); }
  std::string_view paragraph() const { return std::string_view{passage}.substr(0, paragraph_end); }
  /// Whether the game wants to know more, in a known text or in its own words.
  bool asks() const;
};

struct Comment {
  std::string where;
  std::string text;
};

struct Transcript {
  std::string file;
  std::string introduction;  ///< What the game printed before any command.
  std::vector<Exchange> exchanges;
  std::vector<Comment> comments;

  std::string where(std::size_t line) const { return file + ':' + std::to_string(line); }
};

Transcript read_transcript(const Source& source, const Dialect& dialect, const Vocabulary& vocabulary);

/// Whether nearly every line that has a ">" was given it by a mail program.
bool is_quoted_mail(const Source& source, const Vocabulary& vocabulary);

}  // namespace hearken::tools::mine
