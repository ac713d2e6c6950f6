#pragma once

#include <array>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/dialogue/player.hpp"
#include "json/node.hpp"
#include "protocol/shelf.hpp"
#include "protocol/tidings.hpp"

namespace hearken::protocol {

inline constexpr std::array<const char*, 5> news_names{"accepted", "progressed", "advanced", "completed",
                                                       "failed"};
inline constexpr std::array<const char*, 4> status_names{"not_started", "active", "done", "failed"};
inline constexpr std::array<const char*, 4> rung_names{"goal", "look", "constraint", "command"};

/// Adds those that there are to an object.
void write_tidings(nlohmann::ordered_json& object, const Tidings& tidings);
/// The same, as an object of their own on one line.
std::string tidings_json(const Tidings& tidings);

/// All of a journal but its hints.
Journal journal_of(const dialogue::Player& player, const LoadedScript& script, const dialogue::Host& host);

std::string hints_json(const std::vector<hints::Hint>& history);
/// Throws LoadError.
std::vector<hints::Hint> read_hints(const json::Node& list);

}  // namespace hearken::protocol
