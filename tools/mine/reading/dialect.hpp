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
#include "mine/words.hpp"

namespace hearken::tools::mine {

/// What a game's reply says of a command. Those before `question` reject it.
enum class Reply { unknown_verb, unknown_noun, unknown_word, not_understood, other, question, accepted };
inline constexpr std::array<std::string_view, 7> reply_names{
    "unknown_verb", "unknown_noun", "unknown_word", "not_understood", "other", "question", "accepted"};

inline std::string name_of(Reply reply) {
  return std::string{reply_names.at(static_cast<std::size_t>(reply))};
}

/// How transcripts are written: their prompts, their comment marks, and their parsers' texts.
class Dialect {
 public:
  static constexpr std::size_t longest_text = 300;

  struct Match {
    Reply reply = Reply::accepted;
    std::string word{};  ///< The word at fault, if the text names it.
    std::string text{};  ///< As it was given. Empty if none matched.
  };

  /// The stock texts, then the lexicon's messages, then the files. The later win. Throws LoadError.
  Dialect(const Lexicon& lexicon, const std::vector<std::string>& files);

  void add_prompt(const std::string& prompt);
  void add_comment_mark(const std::string& mark);
  /// It yields to all that were there before.
  void add_inferred(Reply reply, const std::string& text);

  /// What follows the prompt, if the line starts with one.
  std::optional<std::string_view> after_prompt(std::string_view line) const;
  bool is_comment(std::string_view typed) const;
  /// The known text that this starts with, if any. `typed` has the words that a reply might quote.
  std::optional<Match> match(std::string_view text, const Words& typed) const;

 private:
  struct Text {
    Reply reply;
    std::string text;
    std::pair<int, std::size_t> rank;  ///< Its source, then its length.
    std::unique_ptr<RE2> pattern;
  };

  struct Prompt {
    std::size_t letters;  ///< Other than wildcards. The longest is tried first.
    std::unique_ptr<RE2> pattern;
  };

  void add_file(const json::Node& file);
  void add_messages(const Lexicon& lexicon);
  void add_text(Reply reply, const std::string& text, int source);

  std::vector<Prompt> prompts_;
  std::vector<std::string> comments_;
  std::vector<Text> texts_;
  int sources_ = 0;
};

}  // namespace hearken::tools::mine
