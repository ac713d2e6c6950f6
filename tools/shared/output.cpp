#include "shared/output.hpp"

#include <cerrno>
#include <cstdio>
#include <iostream>
#include <system_error>

namespace hearken::tools {

void flush_output() {
  if (!std::cout.flush() || std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    throw std::system_error{errno, std::generic_category(), "standard output cannot be written"};
}

}  // namespace hearken::tools
