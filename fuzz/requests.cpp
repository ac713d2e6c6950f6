#include <nlohmann/json.hpp>

#include "checks.hpp"
#include "targets.hpp"

namespace hearken::fuzz {

void fuzz_requests(const Input& input) {
  const ServerOptions options{.max_sessions = 3};
  Server server{Lexicon::english(), options};
  Server spared{Lexicon::english(), options};  // It never sees a bad request.
  for (const std::string_view request : split(input.whole, '\n')) {
    const std::string reply = server.answer(request);
    const auto parsed = nlohmann::json::parse(reply, nullptr, false);
    require(parsed.contains("kind") && reply.find('\n') == std::string::npos, "a reply is a line of JSON",
            reply);
    if (parsed["kind"] == "bad_request") continue;
    const std::string other = spared.answer(request);
    require(other == reply, "a bad request changes nothing", reply + other);
  }
}

}  // namespace hearken::fuzz
