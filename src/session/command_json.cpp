#include "session/command_json.hpp"

#include <nlohmann/json.hpp>

namespace hearken::session {

void write_command(nlohmann::ordered_json& object, const Command& command) {
  const auto put = [&](const char* key, const auto& value) {
    if (!value.empty()) object[key] = value;
  };
  put("action", command.action);
  put("verb", command.verb);
  put("actor", command.actor);
  put("noun", command.noun);
  put("second", command.second);
  put("direction", command.direction);
  put("place", command.place);
  put("exit", command.exit);
  put("text", command.text);
  if (command.number) object["number"] = *command.number;
  put("counts", command.counts);
  put("topics", command.topics);
  put("slots", command.own_slots);
  put("fallback", command.fallback);
  put("understood", command.understood);
}

Command read_command(const json::Node& node) {
  node.allow_keys({"label", "action", "verb", "actor", "noun", "second", "direction", "place", "exit", "text",
                   "counts", "number", "topics", "slots", "fallback", "understood"});
  Command command;
  node.read("action", command.action);
  node.read("verb", command.verb);
  node.read("actor", command.actor);
  node.read("noun", command.noun);
  node.read("second", command.second);
  node.read("direction", command.direction);
  node.read("place", command.place);
  node.read("exit", command.exit);
  node.read("text", command.text);
  node.read("topics", command.topics);
  node.read("fallback", command.fallback);
  node.read("understood", command.understood);
  using Limits = std::numeric_limits<std::int64_t>;
  if (const auto number = node.find("number")) command.number = number->integer(Limits::min(), Limits::max());
  for (const auto& [id, count] : node.members("counts")) command.counts[id] = count.integer(0, Limits::max());
  for (const auto& [name, values] : node.members("slots")) command.own_slots[name] = values.strings();
  return command;
}

std::string to_line(const nlohmann::ordered_json& value) {
  return value.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace hearken::session
