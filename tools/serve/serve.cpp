#include "serve/serve.hpp"

#include <iostream>

#include "shared/input.hpp"
#include "shared/output.hpp"

namespace hearken::tools {

int run_serve(const ServeOptions& options) {
  Server server{load_lexicon(options.lexicon_files), options.server};
  std::ios::sync_with_stdio(false);
  while (const auto line = read_line(std::cin, options.server.limits.bytes)) {
    // Past the limit, what was not kept may not have been blank.
    if (is_blank(*line) && line->size() <= options.server.limits.bytes) continue;
    std::cout << server.answer(*line) << '\n';
    flush_output();
  }
  return 0;
}

}  // namespace hearken::tools
