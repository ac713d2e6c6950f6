#include "c/boundary.hpp"

using namespace hearken::c;

namespace {

hearken_server* new_server(const hearken_lexicon* lexicon, hearken::JsonLimits limits, size_t max_sessions,
                           size_t max_memory) {
  if (limits.depth > 1024) throw BadArgument{"max_depth must be at most 1024"};
  hearken::ServerOptions options;
  if (limits.bytes != 0) options.limits.bytes = limits.bytes;
  if (limits.depth != 0) options.limits.depth = limits.depth;
  if (max_sessions != 0) options.max_sessions = max_sessions;
  if (max_memory != 0) options.max_memory = max_memory;
  return new hearken_server{hearken::Server{given(lexicon, "lexicon"), std::move(options)}};
}

}  // namespace

hearken_server* hearken_server_new(const hearken_lexicon* lexicon, size_t max_bytes, size_t max_depth,
                                   size_t max_sessions) {
  return guarded(__func__, [&] { return new_server(lexicon, {max_bytes, max_depth}, max_sessions, 0); });
}

hearken_server* hearken_server_new_with_memory(const hearken_lexicon* lexicon, size_t max_bytes,
                                               size_t max_depth, size_t max_sessions, size_t max_memory) {
  return guarded(__func__,
                 [&] { return new_server(lexicon, {max_bytes, max_depth}, max_sessions, max_memory); });
}

void hearken_server_free(hearken_server* server) { delete server; }

char* hearken_server_answer(hearken_server* server, const char* request) {
  return guarded(__func__,
                 [&] { return handed_over(given(server, "server").answer(given(request, "request"))); });
}
