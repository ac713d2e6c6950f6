#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hearken/result.hpp"
#include "hearken/session.hpp"
#include "json/node.hpp"
#include "protocol/recall.hpp"

namespace hearken::protocol {

struct HostQuestion {
  Result put_to(Session& session) const;

  std::string prompt;
  std::vector<Option> options;
  bool takes_text = false;
};

/// Whom a layer, script, book or dictionary is for.
enum class Audience { session, world, server };

/// The parts of a request that can be read without its session. The rest are read from `node`.
struct Request {
  json::Node node;
  std::string session{};
  std::optional<std::string> world{};
  std::optional<Audience> audience{};
  bool reset = false;

  std::optional<std::string> input{};
  bool next = false;
  std::optional<std::string> complete{};
  std::optional<HostQuestion> ask{};
  std::optional<std::string> spell{};
  std::optional<std::string> analyze{};

  bool save = false;
  bool end = false;
  std::optional<std::string> end_world{};

  /// Where the entities of its scene lay in its text, and which were cut from that.
  Skim skim{};
  std::vector<scene::Unchanged> unchanged{};
};

/// Each throws LoadError.
HostQuestion read_question(const json::Node& node);
Request read_request(const json::Node& node);
/// `servers` are the limits that a new session has, to which any may return.
Settings read_settings(const json::Node& node, Settings settings, const InputLimits& servers);
/// An empty meaning takes the alias away.
void set_alias(Settings& settings, std::string_view word, std::string_view meaning);

/// Copies the settings that a preset decides.
void take_habits(Settings& settings, const Settings& preset);

}  // namespace hearken::protocol
