// The console does the editing and keeps the history. It offers no completion.
#include <array>
#include <iostream>

#include "shared/input.hpp"
#include "shared/line_editor.hpp"
#include "shared/output.hpp"
#include "system/system.hpp"
#include "system/win32.hpp"

namespace hearken::tools {

LineEditor::LineEditor(Completer /*completer*/)
    : is_terminal_{system::is_terminal(stdin) && system::is_terminal(stdout)} {}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::read(const std::string& prompt) const {
  if (is_terminal_) std::cout << prompt;
  flush_output();
  if (!is_terminal_) return read_line(std::cin, InputLimits{}.line_bytes);
  // Only a wide read gets more than ASCII from every console.
  std::wstring typed;
  while (!typed.ends_with(L'\n')) {
    std::array<wchar_t, 512> block{};
    DWORD count = 0;
    if (ReadConsoleW(system::handle_of(stdin), block.data(), DWORD{512}, &count, nullptr) == 0 || count == 0)
      return std::nullopt;
    typed.append(block.data(), count);
  }
  constexpr wchar_t control_z = 0x1A;
  if (typed.starts_with(control_z)) return std::nullopt;
  typed.erase(typed.find_last_not_of(L"\r\n") + 1);
  std::string line(3 * typed.size(), '\0');
  line.resize(WideCharToMultiByte(CP_UTF8, 0, typed.data(), static_cast<int>(typed.size()), line.data(),
                                  static_cast<int>(line.size()), nullptr, nullptr));
  return line;
}

}  // namespace hearken::tools
