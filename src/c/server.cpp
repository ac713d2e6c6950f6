#include "c/boundary.hpp"

using namespace hearken::c;

hearken_server* hearken_server_new(const hearken_lexicon* lexicon, size_t max_bytes, size_t max_depth,
                                   size_t max_sessions) {
  return guarded(__func__, [&] {
    if (max_depth > 1024) throw BadArgument{"max_depth must be at most 1024"};
    hearken::ServerOptions options;
    if (max_bytes != 0) options.limits.bytes = max_bytes;
    if (max_depth != 0) options.limits.depth = max_depth;
    if (max_sessions != 0) options.max_sessions = max_sessions;
    return new hearken_server{hearken::Server{given(lexicon, "lexicon"), std::move(options)}};
  });
}

void hearken_server_free(hearken_server* server) { delete server; }

char* hearken_server_answer(hearken_server* server, const char* request) {
  return guarded(__func__,
                 [&] { return handed_over(given(server, "server").answer(given(request, "request"))); });
}
