#pragma once

#include <array>
#include <optional>
#include <string>

#include "hearken/result.hpp"
#include "hearken/session.hpp"
#include "hearken/speller.hpp"
#include "protocol/tidings.hpp"

namespace hearken::protocol {

inline constexpr std::array<const char*, 3> manner_names{"say", "shout", "whisper"};
inline constexpr std::array<const char*, 4> advice_names{"known", "correct", "ask", "leave"};

/// A result, and what else its request asked for.
struct Reply {
  std::string id{};  ///< As JSON; empty for none.
  Result result{};
  std::optional<Completions> completions{};
  std::optional<Spelling> spelling{};
  std::optional<Analysis> analysis{};
  Tidings tidings{};
  std::string state{};  ///< This and the next are JSON; empty for none.
  std::string progress{};
};

std::string reply_json(const Reply& reply);
std::string bad_request_json(const std::string& id, const std::string& message);

}  // namespace hearken::protocol
