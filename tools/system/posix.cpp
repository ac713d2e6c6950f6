#include <fcntl.h>
#include <fnmatch.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <utility>

#include "system/system.hpp"

namespace hearken::tools::system {

void prepare_streams() {}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) == 1; }

bool takes_escapes(std::FILE* stream) {
  const char* term = std::getenv("TERM");
  return is_terminal(stream) && term != nullptr && std::string_view{term} != "dumb";
}

std::size_t columns_of(std::FILE* terminal) {
  winsize window{};
  return ioctl(fileno(terminal), TIOCGWINSZ, &window) == 0 ? window.ws_col : 0;
}

bool is_behind_standard_output(const std::filesystem::path& file) {
  struct stat named{};
  struct stat output{};
  // Any number of outputs may go to /dev/null.
  return stat(file.c_str(), &named) == 0 && fstat(STDOUT_FILENO, &output) == 0 && !S_ISCHR(named.st_mode) &&
         named.st_dev == output.st_dev && named.st_ino == output.st_ino;
}

bool is_writable(const std::filesystem::path& file) { return access(file.c_str(), W_OK) == 0; }

bool flush_to_disk(const std::filesystem::path& file) {
  const int descriptor = open(file.c_str(), O_WRONLY);
  const bool is_on_disk = fsync(descriptor) == 0;
  close(descriptor);
  return is_on_disk;
}

std::FILE* temporary_file() { return std::tmpfile(); }

bool read_at(std::FILE* file, std::size_t offset, void* bytes, std::size_t count) {
  return pread(fileno(file), bytes, count, static_cast<off_t>(offset)) >= 0;
}

bool write_at(std::FILE* file, std::size_t offset, const void* bytes, std::size_t count) {
  errno = ENOSPC;  // A short write sets none.
  return std::cmp_equal(pwrite(fileno(file), bytes, count, static_cast<off_t>(offset)), count);
}

int process_id() { return getpid(); }

std::span<const int> ending_signals() {
  static constexpr std::array signals{SIGHUP, SIGINT, SIGPIPE, SIGTERM};
  return signals;
}

void delete_file(const char* file) { unlink(file); }

bool fits_pattern(const std::string& name, const std::string& pattern) {
  return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

}  // namespace hearken::tools::system
