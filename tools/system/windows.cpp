#include <fcntl.h>
#include <process.h>
#include <re2/re2.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdlib>

#include "system/system.hpp"
#include "system/win32.hpp"

namespace hearken::tools::system {
namespace {

OVERLAPPED position(std::uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
  return place;
}

}  // namespace

void prepare_streams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  // The console outlives the program.
  static const UINT code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] {
    std::fflush(stdout);
    SetConsoleOutputCP(code_page);
  });
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool takes_escapes(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0 &&
         SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::size_t columns_of(std::FILE* terminal) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(terminal), &screen) == 0) return 0;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

bool is_behind_standard_output(const std::filesystem::path& file) {
  const HANDLE opened = CreateFileW(file.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                    nullptr, OPEN_EXISTING, 0, nullptr);
  if (opened == INVALID_HANDLE_VALUE) return false;
  BY_HANDLE_FILE_INFORMATION named{};
  BY_HANDLE_FILE_INFORMATION output{};
  const bool is_known = GetFileType(opened) == FILE_TYPE_DISK &&
                        GetFileInformationByHandle(opened, &named) != 0 &&
                        GetFileInformationByHandle(handle_of(stdout), &output) != 0;
  CloseHandle(opened);
  return is_known && named.dwVolumeSerialNumber == output.dwVolumeSerialNumber &&
         named.nFileIndexHigh == output.nFileIndexHigh && named.nFileIndexLow == output.nFileIndexLow;
}

bool is_writable(const std::filesystem::path& file) {
  constexpr int write_permission = 2;
  return _waccess(file.c_str(), write_permission) == 0;
}

bool flush_to_disk(const std::filesystem::path& file) {
  const int descriptor = _wopen(file.c_str(), _O_WRONLY);
  if (descriptor < 0) return false;
  const bool is_on_disk = _commit(descriptor) == 0;
  _close(descriptor);
  return is_on_disk;
}

// std::tmpfile would use the root of the drive, which few users may write to.
std::FILE* temporary_file() {
  std::array<wchar_t, MAX_PATH> name{};
  errno = EACCES;
  if (GetTempFileNameW(std::filesystem::temp_directory_path().c_str(), L"hkn", 0, name.data()) == 0)
    return nullptr;
  return _wfopen(name.data(), L"w+bTD");
}

bool read_at(std::FILE* file, std::size_t offset, void* bytes, std::size_t count) {
  OVERLAPPED place = position(offset);
  DWORD done = 0;
  errno = EIO;
  return ReadFile(handle_of(file), bytes, static_cast<DWORD>(count), &done, &place) != 0 ||
         GetLastError() == ERROR_HANDLE_EOF;
}

bool write_at(std::FILE* file, std::size_t offset, const void* bytes, std::size_t count) {
  OVERLAPPED place = position(offset);
  DWORD done = 0;
  errno = ENOSPC;
  return WriteFile(handle_of(file), bytes, static_cast<DWORD>(count), &done, &place) != 0 && done == count;
}

int process_id() { return _getpid(); }

std::span<const int> ending_signals() {
  static constexpr std::array signals{SIGINT, SIGTERM};
  return signals;
}

void delete_file(const char* file) { _unlink(file); }

bool fits_pattern(const std::string& name, const std::string& pattern) {
  static const RE2 piece{R"((?s)(\[!?)([^\]]+\])|(.))"};
  std::string expression = "(?s)";
  re2::StringPiece rest{pattern};
  for (std::string opening, members, single; RE2::Consume(&rest, piece, &opening, &members, &single);) {
    if (single == "*" || single == "?") {
      expression += single == "*" ? ".*" : ".";
    } else {
      expression += opening.empty() ? RE2::QuoteMeta(single) : (opening == "[" ? "[" : "[^") + members;
    }
  }
  return RE2::FullMatch(name, RE2{expression, RE2::Quiet});
}

}  // namespace hearken::tools::system
