#include "session/step.hpp"

#include <algorithm>

#include "sentence/opening.hpp"

namespace hearken::session {

TokenSpan without_closing_marks(TokenSpan tokens) {
  while (!tokens.empty() && tokens.back().is_mark() && !text::is_quote(tokens.back()))
    tokens = tokens.first(tokens.size() - 1);
  return tokens;
}

TokenSpan core_of(const Context& context, TokenSpan tokens) {
  return without_closing_marks(tokens.subspan(sentence::opening_of(context, tokens).verb));
}

std::string text_of(const Context& context, TokenSpan tokens) {
  const auto are_apart = [&](const Token& one, const Token& next) {
    return !one.was_typed() || next.begin != one.end + 1 || context.line[one.end] != ' ';
  };
  if (!tokens.empty() && tokens.back().was_typed() &&
      std::ranges::adjacent_find(tokens, are_apart) == tokens.end())
    return std::string{text::raw_text(context.line, tokens)};
  std::string text;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (at > 0) {
      const Token& before = tokens[at - 1];
      if (token.was_typed() && token.begin == before.begin && token.end == before.end) continue;
      // What lay between two neighbours matters: 3-JAR, or the spacing of quoted text.
      const bool follows = token.was_typed() && before.was_typed() && before.end <= token.begin;
      const std::string_view gap = follows ? context.line.substr(before.end, token.begin - before.end) : " ";
      text += gap.find_first_not_of(" -") == std::string_view::npos ? gap : " ";
    }
    text += token.was_typed() ? text::raw_text(context.line, {&token, 1}) : token.word;
  }
  return text;
}

}  // namespace hearken::session
