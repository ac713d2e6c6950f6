#include "json/skimmer.hpp"

#include <algorithm>

namespace hearken::json {
namespace {

bool is_json_blank(char byte) { return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t'; }

}  // namespace

std::string_view Skimmer::value() {
  skip_blanks();
  const std::size_t begin = at_;
  for (std::size_t depth = 0; at_ < text_.size();) {
    const char byte = text_[at_];
    const bool closes = byte == '}' || byte == ']';
    if (depth == 0 && (closes || byte == ',' || byte == ':' || is_json_blank(byte))) break;
    ++at_;
    if (byte == '"') skip_string();
    if (byte == '{' || byte == '[') ++depth;
    if (closes) --depth;
  }
  return text_.substr(begin, at_ - begin);
}

void Skimmer::skip_blanks() {
  while (at_ < text_.size() && is_json_blank(text_[at_])) ++at_;
}

void Skimmer::skip_string() {
  std::size_t end = at_;
  while (end < text_.size() && text_[end] != '"') end += text_[end] == '\\' ? 2 : 1;
  at_ = std::min(end + 1, text_.size());
}

bool Skimmer::take(char mark) {
  skip_blanks();
  const bool is_next = at_ < text_.size() && text_[at_] == mark;
  if (is_next) ++at_;
  return is_next;
}

}  // namespace hearken::json
