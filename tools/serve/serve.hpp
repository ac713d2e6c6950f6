#pragma once

#include <string>
#include <vector>

#include "hearken/server.hpp"

namespace hearken::tools {

struct ServeOptions {
  std::vector<std::string> lexicon_files;
  ServerOptions server;
};

int run_serve(const ServeOptions& options);

}  // namespace hearken::tools
