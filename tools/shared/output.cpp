#include "shared/output.hpp"

#include <cerrno>
#include <cstdio>
#include <iostream>
#include <system_error>
#include <utility>

#include "shared/clean_text.hpp"

namespace hearken::tools {
namespace {

/// Passes everything to C's stdout, and keeps the cause of a failure, which errno soon loses.
class WatchedBuffer final : public std::streambuf {
 public:
  int error = 0;

 private:
  bool has_worked(bool seems_so) {
    if (!seems_so) error = errno;
    return seems_so;
  }

  std::streamsize xsputn(const char* text, std::streamsize count) override {
    return has_worked(std::cmp_equal(std::fwrite(text, 1, count, stdout), count)) ? count : 0;
  }

  int_type overflow(int_type byte) override {
    return byte == EOF || has_worked(std::fputc(byte, stdout) != EOF) ? traits_type::not_eof(byte) : EOF;
  }

  int sync() override { return has_worked(std::fflush(stdout) == 0) ? 0 : -1; }
};

WatchedBuffer* watched = nullptr;

}  // namespace

void watch_output() {
  // Never freed, since std::cout is flushed after the last destructor.
  watched = new WatchedBuffer;
  std::cout.rdbuf(watched);
}

void flush_output() {
  if (std::cout.flush() && std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return;
  throw std::system_error{watched != nullptr && watched->error != 0 ? watched->error : errno,
                          std::generic_category(), "standard output cannot be written"};
}

void say(std::string_view line) {
  if (!line.empty()) std::cout << clean_text(line) << '\n';
}

}  // namespace hearken::tools
