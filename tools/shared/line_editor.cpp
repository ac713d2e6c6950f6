#include "shared/line_editor.hpp"

#include <editline/readline.h>
#include <unistd.h>

#include <clocale>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <memory>

#include "shared/input.hpp"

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

char** complete(const char* word, int start, int end) {
  rl_attempted_completion_over = 1;
  const std::string_view line{rl_line_buffer, static_cast<std::size_t>(end)};
  const Completions completions = current_completer(line);
  // libedit's word may start before ours, as in N.TAKE.
  const auto from = static_cast<std::size_t>(start);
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
  std::cout.flush();
  if (!is_terminal_) return read_line(std::cin, InputLimits{}.line_bytes);
  const std::unique_ptr<char, decltype(&std::free)> line{readline(prompt.c_str()), std::free};
  if (line == nullptr) return std::nullopt;
  if (!is_blank(line.get())) add_history(line.get());
  return line.get();
}

}  // namespace hearken::tools
