#include "wire/screen.hpp"

#include <array>
#include <nlohmann/json.hpp>

namespace mud {
namespace {

constexpr std::size_t columns = 78;

struct Look {
  const char* name;
  std::string_view colour;
};

/// In the order of Type.
constexpr std::array<Look, 8> looks{{{"room", "\x1B[1m"},
                                     {"info", ""},
                                     {"social", "\x1B[36m"},
                                     {"combat", "\x1B[31m"},
                                     {"quest", "\x1B[32m"},
                                     {"error", "\x1B[33m"},
                                     {"system", "\x1B[35m"},
                                     {"prompt", ""}}};

/// Breaks long lines at spaces. A continued line starts with `indent`.
void wrap(std::string_view text, std::string_view indent, std::string& out) {
  for (std::size_t width = columns;;) {
    const std::size_t paragraph = std::min(text.find('\n'), text.size());
    std::size_t end = paragraph;
    if (end > width) end = text.rfind(' ', width);
    if (end == std::string_view::npos) end = std::min(text.find(' '), paragraph);
    out += text.substr(0, end);
    if (end == text.size()) return;
    text.remove_prefix(end + 1);
    const std::string_view margin = end == paragraph ? "" : indent;
    out.append("\r\n").append(margin);
    width = columns - margin.size();
  }
}

}  // namespace

void Screen::show(const Message& message, std::string& out) {
  const Look& look = looks.at(static_cast<std::size_t>(message.type));
  if (style_ == Style::json) {
    if (mid_line_) out += "\r\n";
    mid_line_ = false;
    const std::string text =
        nlohmann::json(message.text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    out.append(R"({"type":")").append(look.name).append(R"(","text":)").append(text);
    out += message.secret ? ",\"secret\":true}\r\n" : "}\r\n";
    return;
  }
  if (message.type == Type::prompt) {
    prompt_ = message.text;
    return restore_prompt(out);
  }
  if (at_prompt_) out += "\r\n";
  at_prompt_ = mid_line_ = false;
  const bool coloured = style_ == Style::colour && !look.colour.empty();
  if (coloured) out += look.colour;
  // Indented, a player's padded words cannot pass for a message of their own.
  wrap(message.text, message.type == Type::social ? "  " : "", out);
  out += coloured ? "\x1B[0m\r\n" : "\r\n";
}

void Screen::update_prompt(const std::string& text) {
  if (!prompt_.empty()) prompt_ = text;
}

void Screen::line_entered() {
  at_prompt_ = false;
  prompt_.clear();
}

void Screen::restore_prompt(std::string& out) {
  if (at_prompt_ || prompt_.empty()) return;
  out.append(prompt_).append(prompt_end_);
  at_prompt_ = mid_line_ = true;
}

}  // namespace mud
