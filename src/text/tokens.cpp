#include "text/tokens.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "text/code_points.hpp"
#include "text/unicode.hpp"

namespace hearken::text {
namespace {

UChar32 peek(std::string_view line, std::size_t at) {
  return at < line.size() ? next_code_point(line, at) : 0;
}

bool is_blank(UChar32 code) {
  return code < 0 || u_isUWhiteSpace(code) != 0 || u_charType(code) == U_CONTROL_CHAR;
}

// Format characters, such as a soft hyphen, are invisible, and folding removes them.
bool is_in_word(UChar32 code) {
  return (U_GET_GC_MASK(code) & (U_GC_L_MASK | U_GC_N_MASK | U_GC_M_MASK | U_GC_CF_MASK)) != 0;
}

bool is_hyphen(UChar32 code) { return code == U'-' || code == U'‐' || code == U'‑'; }

std::size_t end_of_word(std::string_view line, std::size_t at) {
  while (at < line.size()) {
    std::size_t next = at;
    const UChar32 code = next_code_point(line, next);
    if (!is_in_word(code) && !(is_apostrophe(code) && is_in_word(peek(line, next)))) break;
    at = next;
  }
  return at;
}

bool is_number(std::string_view word) {
  if (word.starts_with('-')) word.remove_prefix(1);
  return !word.empty() && std::ranges::all_of(word, [](char c) { return c >= '0' && c <= '9'; });
}

/// Folding would turn the ´ of DON´T into a space.
std::string folded_word(std::string_view raw) {
  std::string straight;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < raw.size();) {
    const std::size_t begin = at;
    if (!is_apostrophe(next_code_point(raw, at))) continue;
    straight.append(raw, copied, begin - copied) += '\'';
    copied = at;
  }
  return fold(copied == 0 ? raw : std::string_view{straight.append(raw, copied)});
}

/// Goes on over the ,500 of 1,500.
void add_thousands(std::string_view line, std::size_t& at, std::string& digits) {
  while (at + 4 <= line.size() && line[at] == ',' && line[at + 1] != '-' &&
         is_number(line.substr(at + 1, 3)) && !is_in_word(peek(line, at + 4))) {
    digits += line.substr(at + 1, 3);
    at += 4;
  }
}

}  // namespace

std::size_t plain_word_at(std::string_view text) {
  std::size_t end = 0;
  const auto has_letter = [&](std::size_t at) { return at < text.size() && is_small_letter(text[at]); };
  while (has_letter(end) || (end > 0 && has_letter(end + 1) && text[end] == '\'')) ++end;
  return end == text.size() || text[end] == ' ' ? end : 0;
}

Tokens tokenize(std::string_view line) {
  Tokens tokens;
  tokens.reserve(8);
  for (std::size_t at = 0; at < line.size();) {
    const std::size_t begin = at;
    if (const std::string_view word = line.substr(at, plain_word_at(line.substr(at))); !word.empty()) {
      tokens.push_back({std::string{word}, Token::Kind::word, begin, begin + word.size()});
      at += word.size() + 1;
      continue;
    }
    const UChar32 code = next_code_point(line, at);
    if (is_blank(code)) continue;

    const bool after_word = !tokens.empty() && tokens.back().end == begin && !tokens.back().is_mark();
    if (is_hyphen(code) && after_word && is_in_word(peek(line, at))) continue;

    const bool is_word = is_in_word(code) || (code == U'-' && u_isdigit(peek(line, at)) != 0);
    if (is_word) at = end_of_word(line, at);
    std::string word = folded_word(line.substr(begin, at - begin));
    if (word.size() <= 3 && is_number(word)) add_thousands(line, at, word);
    if (trim(word).empty()) continue;

    Token::Kind kind = Token::Kind::mark;
    if (is_word) kind = is_number(word) ? Token::Kind::number : Token::Kind::word;
    tokens.push_back({std::move(word), kind, begin, at});
  }
  return tokens;
}

Tokens tokens_from(std::string_view line, std::size_t begin) {
  Tokens tokens = tokenize(line);
  std::erase_if(tokens, [&](const Token& token) { return token.begin < begin; });
  return tokens;
}

Tokens joined(std::initializer_list<TokenSpan> parts) {
  Tokens tokens;
  for (const TokenSpan part : parts) tokens.insert(tokens.end(), part.begin(), part.end());
  return tokens;
}

Token::Kind kind_of(std::string_view word) {
  if (!word.empty() && is_small_letter(word.front())) return Token::Kind::word;
  if (is_number(word)) return Token::Kind::number;
  return is_in_word(peek(word, 0)) ? Token::Kind::word : Token::Kind::mark;
}

std::vector<std::string> words_of(std::string_view phrase) {
  std::vector<std::string> words;
  for (Token& token : tokenize(phrase)) words.push_back(std::move(token.word));
  return words;
}

std::string join(TokenSpan tokens) {
  std::string words;
  for (const Token& token : tokens) {
    if (!words.empty()) words += ' ';
    words += token.word;
  }
  return words;
}

std::string_view raw_text(std::string_view line, TokenSpan tokens) {
  if (tokens.empty() || tokens.back().end < tokens.front().begin) return {};
  return line.substr(tokens.front().begin, tokens.back().end - tokens.front().begin);
}

}  // namespace hearken::text
