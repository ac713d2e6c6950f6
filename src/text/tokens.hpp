#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hearken::text {

/// A word, a number or one punctuation mark, and where it stood in the raw line.
struct Token {
  enum class Kind { word, number, mark };

  std::string word{};  ///< Folded.
  Kind kind = Kind::word;
  std::size_t begin = 0;
  std::size_t end = 0;

  bool is(char mark) const { return word.size() == 1 && word.front() == mark; }
  bool is_mark() const { return kind == Kind::mark; }
  /// False for a word that the parser supplied.
  bool was_typed() const { return begin < end; }
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// Cuts a line into tokens. An apostrophe inside a word stays in it (don't, Zoë's); a hyphen between
/// words parts them as a space would, so jack-in-the-box may be typed either way. 1,500 is one number.
Tokens tokenize(std::string_view line);

/// Those of its tokens that start at that byte or later.
Tokens tokens_from(std::string_view line, std::size_t begin);

/// The length of the first word, if it is folded already and only a space or the end follows it; otherwise 0.
std::size_t plain_word_at(std::string_view text);

Token::Kind kind_of(std::string_view word);

/// The folded words of a phrase, marks included.
std::vector<std::string> words_of(std::string_view phrase);

/// The folded words with a space between each two.
std::string join(TokenSpan tokens);

/// The part of `line` that the tokens came from.
std::string_view raw_text(std::string_view line, TokenSpan tokens);

inline bool is_quote(const Token& token) { return token.is('"') || token.is('\''); }

/// Whether the tokens open and close with the same kind of quotation mark.
inline bool is_quoted(TokenSpan tokens) {
  return tokens.size() >= 2 && is_quote(tokens.front()) && tokens.back().word == tokens.front().word &&
         tokens.front().end <= tokens.back().begin;
}

/// The tokens of anything that has a `begin` and an `end` among them.
TokenSpan part_of(TokenSpan tokens, const auto& stretch) {
  return tokens.subspan(stretch.begin, stretch.end - stretch.begin);
}

inline TokenSpan without_last_marks(TokenSpan tokens) {
  while (!tokens.empty() && tokens.back().is_mark()) tokens = tokens.first(tokens.size() - 1);
  return tokens;
}

Tokens joined(std::initializer_list<TokenSpan> parts);

inline bool touching(const Token& left, const Token& right) { return left.end == right.begin; }

}  // namespace hearken::text
