#include "shared/line_editor.hpp"

#include <editline/readline.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <memory>

#include "shared/input.hpp"
#include "shared/output.hpp"

namespace hearken::tools {
namespace {

// libedit's callbacks carry no pointer of ours.
LineEditor::Completer current_completer;
std::vector<std::string> offered;

char* next_match(const char* /*word*/, int index) {
  static std::size_t next = 0;
  if (index == 0) next = 0;
  return next < offered.size() ? strdup(offered[next++].c_str()) : nullptr;
}

/// libedit counts characters of the locale, not bytes.
std::string_view first_characters(std::string_view line, int count) {
  std::size_t bytes = 0;
  for (; count > 0 && bytes < line.size(); --count)
    bytes += std::max(std::mblen(&line[bytes], line.size() - bytes), 1);
  return line.substr(0, bytes);
}

char** complete(const char* word, int /*start*/, int end) {
  rl_attempted_completion_over = 1;
  const std::string_view line = first_characters(rl_line_buffer, end);
  const Completions completions = current_completer(line);
  // libedit's word may start before ours, as in N.TAKE.
  const std::size_t from = line.size() - std::min(line.size(), std::strlen(word));
  const std::string lead{completions.begin > from ? line.substr(from, completions.begin - from) : ""};
  offered.clear();
  for (const std::string& each : completions.words) offered.push_back(lead + each);
  return rl_completion_matches(word, next_match);
}

}  // namespace

LineEditor::LineEditor(Completer completer)
    : is_terminal_{isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1} {
  current_completer = std::move(completer);
  if (!is_terminal_) return;
  std::setlocale(LC_CTYPE, "");
  rl_attempted_completion_function = complete;
  rl_basic_word_break_characters = " ";
}

LineEditor::~LineEditor() { current_completer = nullptr; }

std::optional<std::string> LineEditor::read(const std::string& prompt) const {
  flush_output();
  if (!is_terminal_) return read_line(std::cin, InputLimits{}.line_bytes);
  const std::unique_ptr<char, decltype(&std::free)> line{readline(prompt.c_str()), std::free};
  if (line == nullptr) return std::nullopt;
  if (!is_blank(line.get())) add_history(line.get());
  return line.get();
}

}  // namespace hearken::tools
