#pragma once

#include <string>

namespace hearken::tools {

struct SpellOptions {
  std::string words_file;
  bool guess = false;
};

/// Answers each word on standard input with a line. Returns the exit status.
int run_spell(const SpellOptions& options);

}  // namespace hearken::tools
