#pragma once

#include <string>

namespace hearken::tools {

struct HintsOptions {
  std::string book_file;
  std::string facts_file;
  bool all = false;
};

int run_hints(const HintsOptions& options);

}  // namespace hearken::tools
