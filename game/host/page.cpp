#include "host/page.hpp"

#include <algorithm>

#include "hearken/printable.hpp"

namespace game {
namespace {

using Voice = world::Passage::Voice;

/// Leaves room on a question's last line for the prompt and a short answer.
constexpr std::size_t answer_room = 8;

std::string wrapped(std::string text, std::size_t width) {
  std::size_t column = 0;
  std::size_t since_gap = 0;
  std::size_t gap = std::string::npos;
  for (std::size_t i = 0; i < text.size() && width > 0; ++i) {
    if ((static_cast<unsigned char>(text[i]) & 0xC0U) == 0x80U) continue;
    ++column;
    ++since_gap;
    if (text[i] == ' ' || text[i] == '\n') {
      gap = text[i] == ' ' ? i : std::string::npos;
      since_gap = 0;
      if (text[i] == '\n') column = 0;
    } else if (column > width && gap != std::string::npos) {
      text[gap] = '\n';
      gap = std::string::npos;
      column = since_gap;
    }
  }
  return text;
}

/// A passage may echo what the player typed, but its line breaks are the game's own.
std::string printable_lines(const std::string& text) {
  std::string safe = hearken::printable(text);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\n') safe[i] = '\n';
  }
  return safe;
}

}  // namespace

Page lay_out(const world::Output& output, const std::string& prompt, Layout layout) {
  Page page{{}, prompt};
  for (const world::Passage& passage : output) {
    std::string text = printable_lines(passage.text);
    if (passage.voice == Voice::question && &passage == &output.back()) {
      text = wrapped("[" + text.append("]"),
                     layout.width > 2 * answer_room ? layout.width - answer_room : layout.width);
      const std::size_t last_line = text.rfind('\n') + 1;
      page.text += text.substr(0, last_line);
      page.prompt = text.substr(last_line).append(" ").append(prompt);
      break;
    }
    const bool aside = passage.voice == Voice::parser || passage.voice == Voice::question;
    // Brackets set the parser's voice apart even where there is no styling.
    if (aside && !text.starts_with('(')) text = "[" + text.append("]");
    text = wrapped(text, layout.width);
    if (layout.styled && passage.voice != Voice::story)
      text = (aside ? "\x1b[3;36m" : "\x1b[1m") + text.append("\x1b[0m");
    page.text.append(text).append(passage.voice == Voice::heading ? "\n" : "\n\n");
  }
  return page;
}

}  // namespace game
