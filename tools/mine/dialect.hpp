#pragma once

#include <re2/re2.h>

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/lexicon.hpp"
#include "json/node.hpp"

namespace hearken::tools::mine {

/// What a game's reply says of a command. Those before `question` reject it.
enum class Reply { unknown_verb, unknown_noun, unknown_word, not_understood, other, question, accepted };
inline constexpr std::array<std::string_view, 7> reply_names{
    "unknown_verb", "unknown_noun", "unknown_word", "not_understood", "other", "question", "accepted"};

/// How transcripts are written: their prompts, their comment marks, and their parsers' stock texts.
class Dialect {
 public:
  struct Match {
    Reply reply = Reply::accepted;
    std::string word{};  ///< The word at fault, if the text names it.
  };

  /// The stock texts, then the lexicon's messages, then the files. The later win. Throws LoadError.
  Dialect(const Lexicon& lexicon, const std::vector<std::string>& files);

  /// What follows the prompt, if the line starts with one.
  std::optional<std::string_view> after_prompt(std::string_view line) const;
  /// Takes typed text in lower case.
  bool is_comment(std::string_view typed) const;
  /// The known text that this starts with, if any.
  std::optional<Match> match(std::string_view text) const;

 private:
  struct Text {
    Reply reply;
    std::pair<int, std::size_t> rank;  ///< Its source, then its length.
    std::unique_ptr<RE2> pattern;
  };

  void add_file(const json::Node& file);
  void add_messages(const Lexicon& lexicon);
  void add_text(Reply reply, std::string text);

  std::vector<std::string> prompts_;
  std::vector<std::string> comments_;
  std::vector<Text> texts_;
  int sources_ = 0;
};

}  // namespace hearken::tools::mine
