#pragma once

#include <array>
#include <optional>
#include <string>

#include "hearken/result.hpp"
#include "hearken/session.hpp"

namespace hearken::protocol {

inline constexpr std::array<const char*, 3> manner_names{"say", "shout", "whisper"};

/// A result, and what else its request asked for.
struct Reply {
  std::string id;  ///< As JSON; empty for none.
  Result result;
  std::optional<Completions> completions;
  std::string state;  ///< As JSON; empty for none.
};

std::string reply_json(const Reply& reply);
std::string bad_request_json(const std::string& id, const std::string& message);

}  // namespace hearken::protocol
