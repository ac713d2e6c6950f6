#include "json/slips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace hearken::json {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view byte_order_mark = "\uFEFF";
constexpr std::array<std::string_view, 5> curly_quotes{"“", "”", "„", "‘", "’"};
constexpr const char* curly_cause =
    R"(a curly quote stands where JSON needs a straight one ("); switch off the editor's smart quotes)";

bool starts_with_curly(std::string_view text) {
  return std::ranges::any_of(curly_quotes, [&](std::string_view quote) { return text.starts_with(quote); });
}

Slip slip_at(std::string_view text, std::size_t at, std::string cause) {
  std::string_view before = text.substr(0, at);
  if (before.starts_with(byte_order_mark)) before.remove_prefix(byte_order_mark.size());
  const auto starts_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
  const auto column = std::ranges::count_if(before.substr(before.rfind('\n') + 1), starts_character) + 1;
  return {fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1, column), std::move(cause)};
}

/// The closing quote of the string that opens here, or else the end of its line.
std::size_t end_of_string(std::string_view text, std::size_t open) {
  std::size_t at = open + 1;
  while (at < text.size() && text[at] != '"' && text[at] != '\n') at += text[at] == '\\' ? 2 : 1;
  return std::min(at, text.size());
}

/// Where a curly quote was meant to close this string: any in a key, and in a value, one that only JSON's own
/// marks follow.
std::size_t curly_closer(std::string_view body, bool is_key) {
  for (const std::string_view quote : {"”", "“"}) {
    const std::size_t at = is_key ? body.find(quote) : body.rfind(quote);
    if (at == nowhere) continue;
    const std::string_view rest = body.substr(at + quote.size());
    if (is_key || rest.find_first_not_of(" \t\r,[]{}") == nowhere) return at;
  }
  return nowhere;
}

std::optional<Slip> slip_in_string(std::string_view text, std::size_t open, std::size_t end, bool is_key) {
  const bool is_closed = text.substr(end).starts_with('"');
  const std::size_t next = is_closed ? skip_blanks(text, end + 1) : end;
  if (is_closed && (next == text.size() || std::string_view{",:]}/"}.find(text[next]) != nowhere)) return {};

  if (const std::size_t curly = curly_closer(text.substr(open, end - open), is_key); curly != nowhere)
    return slip_at(text, open + curly, curly_cause);
  if (!is_closed)
    return slip_at(text, open,
                   R"(this text is not closed on its line; end it with ", or write a line break as \n)");
  if (is_key) return slip_at(text, end + 1, "a colon is missing after this key");

  const std::string_view rest_of_line = text.substr(end + 1, text.find('\n', end) - (end + 1));
  const bool starts_value = next > end + 1 && std::string_view{"\"[{"}.find(text[next]) != nowhere;
  if (starts_value || next > end + rest_of_line.size())
    return slip_at(text, end + 1, "a comma is missing here");
  if (rest_of_line.find('"') == nowhere) return {};
  return slip_at(text, end, R"(an unescaped quote ends the text early; inside a text, write it as \")");
}

std::optional<Slip> slip_at_mark(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  if (starts_with_curly(rest)) return slip_at(text, at, curly_cause);
  if (rest.starts_with('\''))
    return slip_at(text, at, R"(a single quote stands where JSON needs a double one ("))");
  if (rest.starts_with("/*")) return slip_at(text, at, "this comment is never closed");

  const std::size_t next = skip_blanks(text, at + 1);
  const char following = next < text.size() ? text[next] : '\0';
  const bool is_close = rest.front() == ']' || rest.front() == '}';
  if (rest.front() == ',' && (following == ']' || following == '}'))
    return slip_at(text, at,
                   fmt::format("a trailing comma comes before the closing {}; remove it", following));
  if (is_close && (following == '"' || following == '{' || following == '['))
    return slip_at(text, at + 1, "a comma is missing here");
  return {};
}

}  // namespace

std::size_t skip_blanks(std::string_view text, std::size_t at) {
  if (at == 0 && text.starts_with(byte_order_mark)) at = byte_order_mark.size();
  while ((at = text.find_first_not_of(" \t\r\n", at)) != nowhere) {
    const std::string_view start = text.substr(at, 2);
    const std::size_t close = start == "/*" ? text.find("*/", at + 2) : nowhere;
    if (start != "//" && close == nowhere) return at;
    at = start == "//" ? text.find_first_of("\r\n", at) : close + 2;
  }
  return text.size();
}

std::optional<Slip> find_slip(std::string_view text, std::size_t read) {
  std::string open;  // The brackets that are not yet closed.
  char last = '\0';
  for (std::size_t at = skip_blanks(text, 0); at < std::min(read, text.size());
       at = skip_blanks(text, at + 1)) {
    const char mark = text[at];
    if (mark == '{' || mark == '[') open += mark;
    if (mark == '}' || mark == ']') {
      if (open.size() <= 1) {
        const std::size_t next = skip_blanks(text, at + 1);
        if (open.empty() || !text.substr(next).starts_with(',')) return {};
        return slip_at(text, next, "a trailing comma comes after the last bracket; remove it");
      }
      open.pop_back();
    }
    if (mark == '"') {
      const std::size_t end = end_of_string(text, at);
      if (auto slip = slip_in_string(text, at, end, open.ends_with('{') && last != ':')) return slip;
      at = end;
    } else if (auto slip = slip_at_mark(text, at)) {
      return slip;
    }
    last = mark;
  }
  return {};
}

}  // namespace hearken::json
