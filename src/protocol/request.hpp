#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hearken/result.hpp"
#include "hearken/settings.hpp"
#include "json/node.hpp"

namespace hearken::protocol {

struct HostQuestion {
  std::string prompt;
  std::vector<Option> options;
};

/// A request, checked as far as it can be without a scene. The nodes belong to its document.
struct Request {
  std::string session;
  std::optional<std::string> world;
  bool reset = false;
  std::optional<json::Node> settings;
  std::vector<std::pair<std::string, json::Node>> aliases;
  std::optional<json::Node> scene;
  std::optional<json::Node> put;
  std::vector<json::Node> remove;
  std::vector<std::pair<std::string, json::Node>> at;
  std::optional<json::Node> state;
  std::vector<json::Node> mention;
  std::optional<json::Node> talk_to;

  std::optional<std::string> input;
  bool next = false;
  std::optional<std::string> complete;
  std::optional<HostQuestion> ask;

  bool save = false;
  bool end = false;
};

/// Each throws LoadError.
HostQuestion read_question(const json::Node& node);
Request read_request(const json::Node& node);
Settings read_settings(const json::Node& node, Settings settings);
/// An empty meaning takes the alias away.
void set_alias(Settings& settings, std::string_view word, std::string_view meaning);

/// Copies the settings that a preset decides.
void take_habits(Settings& settings, const Settings& preset);

}  // namespace hearken::protocol
