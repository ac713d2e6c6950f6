#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "hearken/export.h"
#include "hearken/lexicon.hpp"
#include "hearken/limits.hpp"
#include "hearken/result.hpp"
#include "hearken/settings.hpp"
#include "hearken/trace.hpp"

namespace hearken {

namespace protocol {
struct House;
}

/// A result as the protocol writes it: one line of JSON.
HEARKEN_API std::string to_json(const Result& result);

struct ServerOptions {
  Settings settings{};  ///< What each new session starts with.
  JsonLimits limits{};
  std::size_t max_sessions = 100'000;  ///< The same limit holds for worlds.
  /// The most bytes, by its own estimate, that all sessions and worlds may hold together.
  std::size_t max_memory = std::size_t{1} << 30U;
};

/// The protocol of `hearken serve`, without the pipes. Use it from one thread at a time.
class HEARKEN_API Server {
 public:
  explicit Server(Lexicon lexicon, ServerOptions options = {});
  Server(Server&& other) noexcept;
  Server& operator=(Server&& other) noexcept;
  ~Server();

  /// One JSON request in, one line of JSON out. A bad request is answered too, and changes nothing.
  /// `trace` is filled in as Session::parse does it, if the request has `input` or `next`.
  std::string answer(std::string_view request, Trace* trace = nullptr);

 private:
  std::unique_ptr<protocol::House> house_;
};

}  // namespace hearken
